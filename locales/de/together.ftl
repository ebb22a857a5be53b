### A table that several people share.

together-stood-in-for = Der Computer spielt für dich. Wer den Tisch eröffnet hat, kann dir deinen Platz zurückgeben.
together-open-seat = Frei
together-stand-in = Der Computer springt ein
together-with-pencil = Mit Bleistift
together-with-grid = Mit Notizblock
together-with-hints = Mit Tipps
