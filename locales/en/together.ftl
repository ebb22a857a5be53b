### A table that several people share.

together-stood-in-for = The computer is playing for you. Whoever opened the table can give you your seat back.
together-open-seat = Open
together-stand-in = The computer stands in
together-with-pencil = With a pencil
together-with-grid = With the grid
together-with-hints = With hints
