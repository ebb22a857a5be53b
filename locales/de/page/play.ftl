### What web/src/play says.

play-seats = Die Spieler
play-last-named = Die zuletzt genannten Karten
play-sealed = Die Lösung steckt im Umschlag.
play-my-cards = Deine Karten
play-you-look = Du siehst dir eine verdeckte Karte an
play-not-in-envelope =
    { $count ->
        [one] Diese Karte ist
       *[other] Diese Karten sind
    } also nicht im Umschlag.
play-hands = Wer welche Karten hatte
play-hints-taken =
    Du hast dir { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    } für deine Notizen geholt.
play-feed = Was gerade passiert ist
play-slow = Langsam
play-normal = Normal
play-quick = Schnell
play-pace = Wie schnell spielen die anderen?
play-how-to-play = So wird gespielt
play-share = Partie teilen
play-download = Spielstand herunterladen
play-you-are = Du bist { $me }.
play-begin = Los geht’s
play-share-about = Das ist Verteilung { $seed }. Wer den Link öffnet, bekommt deinen Platz und deine Karten.
play-table = Tisch
play-noted = Alles klar
play-skip-ahead = Vorspulen
play-go-on = Weiter
play-show = Karte zeigen
play-roll = Würfeln
play-go = Raum wählen
play-suggest = Verdächtigen
play-end = Zug beenden
play-guess = Raten
play-rematch = Neue Partie
play-result = Ergebnis
play-stay = Hier verdächtigen
play-passage = Geheimgang: { $room }
play-hint = Tipp
play-naming-key = Eine durchgestrichene Karte ist nicht im Umschlag. Deine eigenen haben einen Punkt.
play-follow = Mach ich
play-if-wrong = Wenn du falschliegst, scheidest du aus.
play-where-to = Wohin möchtest du gehen?
play-help-hints = Block und Tipps
play-help-grid = Nur Block
play-help-pencil = Nur Bleistift
play-other-rules = Dieser Kartensatz braucht andere Regeln, deshalb spielst du jetzt „{ $rules }“.
play-unplayable = Mit diesem Kartensatz lässt sich keine Partie spielen.
play-bad-seed = Die Nummer einer Verteilung ist eine ganze Zahl.
play-rival = Gegner { $number }
play-players = Wie viele spielen mit, dich eingerechnet?
play-linked-deck = Der Kartensatz dieser Verteilung
play-deck = Welche Karten?
play-game = Welches Spiel?
play-more = Andere Karten oder Verteilung nach Nummer
play-seed = Nummer der Verteilung
play-any-seed = Egal
play-deal = Karten austeilen
play-damaged-link = Dieser Link ist beschädigt oder abgeschnitten. Lass ihn dir noch einmal schicken.
play-link = Der Link
play-copy-link = Link kopieren
play-face-up = Offen, für alle sichtbar
play-shows-you = { $holder } zeigt dir
play-help = Wie viel Hilfe möchtest du?
