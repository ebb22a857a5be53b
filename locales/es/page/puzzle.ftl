### What web/src/puzzle says.

puzzle-wrong = La solución no es { $cards }. Vuelve a intentarlo.
puzzle-solution = La solución
puzzle-hints = Pistas
puzzle-no-hints = Cada vez que tocas «Pista» ves un paso más de la solución.
puzzle-next = Otro enigma
puzzle-question = ¿Qué hay en el sobre?
puzzle-clues = Indicios
puzzle-share = Compartir este enigma
puzzle-share-about = Quien abra el enlace tendrá los mismos indicios.
puzzle-other-grade = Otro tipo de enigma
puzzle-solved-count = Has resuelto { $count }.
puzzle-unsolved = Tienes uno pendiente.
puzzle-intro = Lees el historial de una partida y deduces qué hay en el sobre. El primer tipo es el más fácil.
puzzle-answer = Responder
puzzle-mark-hints = Pistas para tus marcas
