### What web/src/together says.

together-cover = Karten verbergen
together-seats = Computer für jemanden einspringen lassen
together-show-table = Tisch auf großem Bildschirm zeigen
together-other-code = Anderen Code eingeben
together-pass-to = Gib das Handy an { $name } weiter
together-free-seat = Platz freigeben
together-who-plays = Wer auf Platz { $number } spielt
together-away = nicht verbunden
together-person = Ein Mensch
together-type-the-code = Gib die sechs Buchstaben ein, die der Tisch anzeigt.
together-code-field = Hat jemand einen Tisch eröffnet? Gib den Code ein.
together-join = Beitreten
together-any-suspect = Beliebige Figur
together-name-of = Der Name von Spieler { $number }
together-suspect-of = Die Figur von Spieler { $number }
together-help-of = Die Hilfe für Spieler { $number }
together-seat = Spieler { $number }
together-own-phones = Eigene Handys
together-own-phones-about = Die anderen treten mit einem Code bei.
together-one-phone = Ein Handy
together-one-phone-about = Ihr gebt es reihum weiter.
together-needs-server = Hier gebt ihr ein Handy reihum weiter. Wenn ihr auf euren eigenen Handys spielen wollt, startet auf einem Computer clue serve --lan.
together-or-open = Oder eröffne einen Tisch
together-which-phones = Womit spielt ihr?
together-players = Wie viele spielen insgesamt mit?
together-open = Tisch eröffnen
together-most-help = Wie viel Hilfe ist höchstens erlaubt?
together-local-only = Nur dieser Computer erreicht den Tisch. Für Handys beende clue serve und starte es neu als clue serve --lan. Der Tisch bleibt dabei erhalten.
together-qr = Der Link als QR-Code
together-how-to-join = Scanne das Bild mit der Handykamera. Oder öffne { $page }, tippe auf „Zusammen spielen“ und gib diese Buchstaben ein.
together-move-seat = Auf anderem Gerät weiterspielen
together-move-seat-about = Öffne diesen Link auf deinem anderen Gerät. Behalte ihn für dich: Wer ihn hat, kann deine Karten sehen und für dich ziehen.
together-i-am = Ich bin { $name }
together-look-at-own = Jemand anderes will die eigenen Karten sehen
together-play-too = Spielst du auf diesem Gerät mit?
together-your-name = Wie heißt du?
together-or-watch = Alle sehen, wie viel Hilfe du hast. Ein Bildschirm, der keinen Platz einnimmt, zeigt allen den Tisch, aber keine Handkarten.
together-seats-left =
    Die Partie beginnt, wenn noch { $count ->
        [one] ein Spieler beitritt
       *[other] { $count } Spieler beitreten
    }.
together-name-first = Gib zuerst deinen Namen ein.
together-table = Tisch { $code }
together-take-seat = Platz nehmen
together-lost = Die Verbindung ist unterbrochen. Sobald sie wieder steht, geht die Partie von selbst weiter.
