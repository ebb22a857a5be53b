### What web/src/board says.

board-picture = Il tabellone
board-as-entered = Dov'ero all'ultima ipotesi o sosta
board-at-start = Sulla mia casella di partenza
board-on-square = Sulla casella che ho toccato
board-where = Dove sei? Puoi anche toccare il tabellone.
board-stopped = Mi fermo lì
board-reach = Quali stanze puoi raggiungere?
board-rolled = Quanto hai fatto con i dadi?
board-own-reach = Indica tu le stanze raggiungibili
board-in-words = Il percorso a parole
board-chances = Quanto spesso ci arrivi con un tiro
