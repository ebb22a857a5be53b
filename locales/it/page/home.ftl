### What web/src/home says.

home-against-computer = Contro il computer
home-go-on = Continua la partita
home-keep-track = Segui una partita vera
home-keep-track-about = Annota quello che succede e scopri tutto ciò che se ne deduce.
home-play = Gioca contro il computer
home-play-about = Tira i dadi, gira per la casa e indaga.
home-puzzle = Risolvi un enigma
home-puzzle-about = Pochi indizi per scoprire cosa c'è nella busta.
home-name = Cluedo
home-motto = Chi è stato, con che cosa e dove?
home-sample = Guarda una partita di esempio
home-trademark = Questa app non è ufficiale. Clue e Cluedo sono marchi di Hasbro.
home-together = Gioca in compagnia
home-together-about = Ognuno con il suo telefono, o uno per tutti.
home-learn = Impara la logica
home-learn-about = Lezioni ed esercizi, fino a un tuo programma che ragiona su Cluedo. In inglese.
home-language = Lingua
