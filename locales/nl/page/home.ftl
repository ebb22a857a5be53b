### What web/src/home says.

home-against-computer = Tegen de computer
home-go-on = Ga verder met je spel
home-keep-track = Houd een echt spel bij
home-keep-track-about = Tik in wat er gebeurt, en zie wat eruit volgt.
home-play = Speel tegen de computer
home-play-about = Gooi, loop door het huis en stel vragen.
home-puzzle = Los een puzzel op
home-puzzle-about = Een paar aanwijzingen verraden wat er in de envelop zit.
home-name = Cluedo
home-motto = Wie deed het, waarmee en waar?
home-sample = Bekijk een voorbeeldspel
home-trademark = Dit is geen officiële uitgave. Clue en Cluedo zijn handelsmerken van Hasbro.
home-together = Speel samen
home-together-about = Ieder op een eigen telefoon, of geef er één door.
home-learn = Leer logica
home-learn-about = Lessen en oefeningen, tot en met je eigen Cluedo-oplosser. In het Engels.
home-language = Taal
