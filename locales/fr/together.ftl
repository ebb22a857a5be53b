### A table that several people share.

together-stood-in-for = L'ordinateur joue pour vous. La personne qui a ouvert la table peut vous rendre votre place.
together-open-seat = Libre
together-stand-in = L'ordinateur prend le relais
together-with-pencil = Au crayon
together-with-grid = Avec la grille
together-with-hints = Avec astuces
