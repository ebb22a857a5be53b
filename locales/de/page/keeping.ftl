### What web/src/keeping says.

keeping-not-utf8 = Zeile { $line } ist kein UTF-8. Öffne die Datei in deinem Editor und speichere sie als UTF-8.
keeping-selected = Der Text ist markiert. Du kannst ihn jetzt kopieren.
keeping-copied = Der Text ist kopiert.
keeping-later-backup = Diese Sicherung stammt von einer neueren Version der Seite. Es wurde nichts wiederhergestellt.
keeping-damaged-backup = Diese Sicherung ist beschädigt oder unvollständig. Es wurde nichts wiederhergestellt.
keeping-nothing-new = Alles aus dieser Sicherung ist schon da.
keeping-restored =
    Die Sicherung hat { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }, { $decks ->
        [one] { $decks } Kartensatz
       *[other] { $decks } Kartensätze
    } und { $groups ->
        [one] { $groups } Gruppe
       *[other] { $groups } Gruppen
    } zurückgebracht.
keeping-already-here = Diese Partie war schon da.
keeping-too-large = Diese Datei ist größer als die erlaubten { $most } MiB.
keeping-open-file = Datei öffnen
keeping-install-title = Cluedo zum Home-Bildschirm
keeping-install-why = Safari löscht deine Partien, wenn du sieben Tage nicht hier warst. Auf dem Home-Bildschirm bleiben sie erhalten.
keeping-install-copy = Kopiere deine Partien mit dem Knopf unten.
keeping-install-share = Tippe in Safari auf „Teilen“ und dann auf „Zum Home-Bildschirm“.
keeping-install-open = Öffne Cluedo über das neue Symbol.
keeping-install-paste = Tippe dort auf „Partien aus Safari holen“.
keeping-my-games = Meine Partien
keeping-stay = In Safari bleiben
keeping-copy-games = Partien kopieren
keeping-bring-games = Partien aus Safari holen
keeping-paste-how = Öffne Cluedo in Safari und tippe auf „Deine Partien“, dann auf „Cluedo zum Home-Bildschirm“ und dann auf „Partien kopieren“. Füge sie danach hier ein.
keeping-paste-here = Hier einfügen
keeping-back-up = Alles sichern
keeping-at-risk =
    { $count ->
        [one] Eine beendete Partie ist
       *[other] { $count } beendete Partien sind
    } nur in diesem Browser gespeichert, und der kann seine Daten eines Tages löschen.
keeping-not-now = Später
keeping-not-a-game = Diese Datei lässt sich weder als Cluedo-Partie noch als Sicherung öffnen. { $cause }
keeping-work-restored = Deine Arbeit aus dem Logikkurs ist wieder da.
