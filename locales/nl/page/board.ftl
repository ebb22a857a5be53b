### What web/src/board says.

board-picture = Het bord
board-as-entered = Waar ik het laatst stond
board-at-start = Op mijn startvakje
board-on-square = Op het aangetikte vakje
board-where = Waar sta je? Je kunt ook op het bord tikken.
board-stopped = Daar sta ik nu
board-reach = Welke kamers kun je bereiken?
board-rolled = Wat heb je gegooid?
board-own-reach = Kies zelf de kamers binnen bereik
board-in-words = De route in woorden
board-chances = Je kans met één worp
