### What web/src/home says.

home-against-computer = Gegen den Computer
home-go-on = Partie fortsetzen
home-keep-track = Echte Partie mitschreiben
home-keep-track-about = Trag ein, was passiert, und sieh, was daraus folgt.
home-play = Gegen den Computer spielen
home-play-about = Würfle, geh durchs Haus und stell Fragen.
home-puzzle = Rätsel lösen
home-puzzle-about = Ein paar Hinweise verraten, was im Umschlag ist.
home-name = Cluedo
home-motto = Wer war es, womit und wo?
home-sample = Beispielpartie ansehen
home-trademark = Dies ist kein offizielles Angebot. Clue und Cluedo sind Marken von Hasbro.
home-together = Zusammen spielen
home-together-about = Alle am eigenen Handy, oder eines geht reihum.
home-learn = Logik lernen
home-learn-about = Lektionen und Übungen, bis zum eigenen Cluedo-Löser. Auf Englisch.
home-language = Sprache
