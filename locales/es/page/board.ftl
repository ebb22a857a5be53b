### What web/src/board says.

board-picture = El tablero
board-as-entered = Donde sugerí o paré por última vez
board-at-start = En mi casilla de salida
board-on-square = En la casilla que he tocado
board-where = ¿Dónde estás? También puedes tocar el tablero.
board-stopped = Me he parado ahí
board-reach = ¿A qué habitaciones llegas?
board-rolled = ¿Cuánto has sacado?
board-own-reach = Prefiero decir adónde llego
board-in-words = El camino, paso a paso
board-chances = Probabilidad de llegar con una tirada
