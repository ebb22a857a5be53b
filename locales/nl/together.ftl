### A table that several people share.

together-stood-in-for = De computer speelt voor jou. Wie de tafel heeft geopend, kan je je plaats teruggeven.
together-open-seat = Vrij
together-stand-in = De computer valt in
together-with-pencil = Met potlood
together-with-grid = Met schema
together-with-hints = Met hints
