### What a shared table refuses.

together-error-rules-for-one = deze regels zijn voor één speler, dus kies andere om samen te spelen
together-error-no-person = houd minstens één plaats vrij voor een mens
together-error-full = aan deze tafel is geen plaats meer vrij
together-error-name-taken = iemand aan deze tafel heet al { $name }
together-error-suspect-taken = iemand anders heeft { $suspect } al gekozen
together-error-no-such-seat = op die plaats zit geen mens
together-error-not-dealt = het spel begint als alle plaatsen bezet zijn
together-error-not-over = het spel is nog niet afgelopen
together-error-only-opener = dat kan alleen degene die de tafel heeft geopend
together-error-not-seated = je hebt geen plaats aan deze tafel
together-error-stood-in-for = de computer speelt voor jou; vraag je plaats terug aan wie de tafel heeft geopend
together-error-too-much-help = zoveel hulp mag niet aan deze tafel
together-error-no-hints = je speelt zonder hints
