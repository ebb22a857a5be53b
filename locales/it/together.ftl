### A table that several people share.

together-stood-in-for = Il computer sta giocando al posto tuo. Chi ha aperto il tavolo può ridarti il posto.
together-open-seat = Libero
together-stand-in = Subentra il computer
together-with-pencil = Con la matita
together-with-grid = Con la griglia
together-with-hints = Con gli aiutini
