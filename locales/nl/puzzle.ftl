### Puzzles, and pencil marks.

puzzle-task = Jij bent Ann. Ann, Bob en Cat hebben elk zes kaarten en zitten in die volgorde. Wat zit er in de envelop? Deze gebeurtenissen bewijzen het.
puzzle-how-to-answer = Typ de drie kaarten, of hint, oplossing of stop.
puzzle-prompt = Je antwoord
puzzle-not-it = Dat is het niet.
puzzle-no-more-hints = Dat waren alle stappen.
puzzle-wrong-marks = Foute markeringen
puzzle-unproven-marks = Markeringen die niet bewezen zijn
puzzle-missed-marks = Wat je had kunnen bewijzen
puzzle-notes-are-perfect = Elke markering klopt, en er valt niets meer te bewijzen.
puzzle-no-wrong-mark = Geen van je markeringen is in strijd met wat bekend is.
puzzle-grade-1 = wegstrepen
puzzle-grade-2 = getoonde kaarten volgen
puzzle-grade-3 = kaarten tellen
puzzle-grade-4 = iets aannemen
puzzle-about-1 = Noteer wie een kaart wel en niet heeft, tot er één plek overblijft.
puzzle-about-2 = Zoek uit welke kaart iemand moet hebben laten zien.
puzzle-about-3 = Tel de kaarten: iedereen heeft er maar zes.
puzzle-about-4 = Neem iets aan, en ontdek dat het niet kan.
puzzle-title = Puzzel { $seed }, niveau { $grade }: { $name }
puzzle-answer = De envelop bevat { CARD($cards, "the") }.
puzzle-marked = Je hebt gemarkeerd: { $fact }.
puzzle-marked-otherwise = { $truth }, maar jij hebt het anders gemarkeerd.
puzzle-more-to-prove = Je kunt nog meer bewijzen.
