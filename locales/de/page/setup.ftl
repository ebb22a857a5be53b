### What web/src/setup says.

setup-kind = Sorte { $number }
setup-remove-kind = { $name } mit allen Karten entfernen?
setup-cards-of = Die Karten von { $title }
setup-are-suspects = Das sind Personen
setup-are-rooms = Das sind Räume
setup-forget-deck-question = Den Kartensatz { $name } löschen? In seinen Partien bleibt er erhalten.
setup-deck-name = Wie heißt der Kartensatz?
setup-deck-how = Schreib eine Karte pro Zeile oder trenne sie mit Komma oder Semikolon. In den Umschlag kommt von jeder Sorte eine Karte.
setup-add-kind = Sorte hinzufügen
setup-forget-deck = Kartensatz löschen
setup-discard = Verwerfen
setup-discard-question = Die Änderungen an diesem Kartensatz verwerfen?
setup-keep-deck = Speichern
setup-me = Ich
setup-is-me = { $title } bin ich
setup-move-up = { $title } nach oben schieben
setup-remove = { $title } entfernen
setup-players = Wer spielt mit, und in welcher Reihenfolge?
setup-add-player = Spieler hinzufügen
setup-watching = Ich schaue nur zu
setup-renaming = Alle Ereignisse von { $was } gehen an { $name }.
setup-not-known = Unbekannt
setup-pawn = Figur
setup-size = Karten
setup-habit = Gewohnheit
setup-details-about = Das alles ist freiwillig. Die Figuren helfen bei der Wahl des Wegs, die Gewohnheiten bei den Empfehlungen.
setup-group-name = Wie heißt diese Gruppe?
setup-forget-group-question = Die Gruppe { $name } löschen?
setup-seat-group = Welche Gruppe spielt?
setup-keep-group = Spieler als Gruppe speichern
setup-forget-group = Gruppe löschen
setup-misfit =
    Für { $name } { $count ->
        [one] ist { $count } Karte
       *[other] sind { $count } Karten
    } eingetragen. Ändere das so, dass es zur Kartenzahl passt.
setup-player = Spieler { $number }
setup-not-a-count = „{ $text }“ geht nicht als Kartenzahl. Gib eine ganze Zahl ein.
setup-who-am-i = Tippe neben deinem Namen auf „Ich“ oder gib an, dass du nur zuschaust.
setup-own-deck = Eigener Kartensatz
setup-edition = Mit welcher Edition spielt ihr?
setup-edit-cards = Karten ändern
setup-hand = Welche Karten hat { $name }? Sie müssen zur Kartenzahl passen.
setup-own-map = Eigener Spielplan
setup-as-in-the-box = Laut Anleitung: { $usual }
setup-rules = Regeln
setup-face-down = Wie viele Karten liegen verdeckt?
setup-face-up = Welche Karten liegen offen?
setup-house-rules = Hausregeln
setup-marking = Wer führt den Notizblock?
setup-marking-solver = Die Seite
setup-marking-solver-about = Sie notiert alles, was bewiesen ist, und gibt Empfehlungen.
setup-marking-me = Ich selbst
setup-marking-me-about = Die Seite prüft meine Notizen, wenn ich es möchte.
setup-details = Figuren, Kartenzahlen, Gewohnheiten
setup-spare = Regeln und übrige Karten
setup-groups = Gruppen, mit denen du oft spielst
setup-save = Aufbau speichern
setup-start = Partie starten
setup-title = Spielaufbau
setup-my-deck = Mein Kartensatz
setup-deck-needs-name = Der Kartensatz braucht einen Namen.
setup-deck-name-taken = Du hast schon einen Kartensatz namens { $name }.
setup-deck-needs-rooms = Gib an, welche Sorte die Räume sind.
setup-deck-roles = Eine Sorte kann nicht zugleich für Räume und für Personen stehen.
setup-edition-about = Unter den Karten: { $about }.
