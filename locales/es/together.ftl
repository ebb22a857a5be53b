### A table that several people share.

together-stood-in-for = El ordenador está jugando por ti. Quien abrió la mesa puede devolverte tu asiento.
together-open-seat = Libre
together-stand-in = Juega el ordenador en su lugar
together-with-pencil = Con lápiz
together-with-grid = Con la hoja
together-with-hints = Con pistas
