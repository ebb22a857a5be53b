### What web/src/games says.

games-options = Optionen für { $title }
games-unreadable = Eine Partie, die diese Version nicht öffnen kann
games-numbered = Partie { $number }, { $time }
games-copy = { $name } (Kopie)
games-about =
    { $players }. { $count ->
        [one] { $count } Ereignis
       *[other] { $count } Ereignisse
    }.
games-unfinished = { $rules }. Die Partie läuft noch.
games-finished =
    { $rules }. { $hasWon ->
        [yes] Du hast gewonnen.
       *[no] Du hast nicht gewonnen.
    }
games-record =
    { $rules }: Du hast { $wins } von { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    } gewonnen.
games-record-quick = In { $quick } davon warst du so schnell wie der Profi.
games-erase-question = Diese Partie endgültig löschen?
games-bring-back = Zurückholen
games-delete = Löschen
games-download = Herunterladen
games-erase = Endgültig löschen
games-this-game = Diese Partie
games-files = Eine Datei kann ein Protokoll, ein Spielstand oder eine Sicherung sein. Deine Partien sind nur in diesem Browser gespeichert.
games-none = Du hast noch keine Partien.
games-real = Am echten Tisch
games-deleted = Gelöscht
games-title = Deine Partien
