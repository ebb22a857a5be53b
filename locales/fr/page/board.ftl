### What web/src/board says.

board-picture = Le plateau
board-as-entered = À ma dernière position notée
board-at-start = Sur ma case de départ
board-on-square = Sur la case que j'ai touchée
board-where = Où êtes-vous ? Vous pouvez aussi toucher le plateau.
board-stopped = Je m'arrête là
board-reach = Quelles pièces sont à votre portée ?
board-rolled = Combien avez-vous fait aux dés ?
board-own-reach = Choisir plutôt les pièces à portée
board-in-words = Le chemin pas à pas
board-chances = Vos chances d'y arriver en un lancer
