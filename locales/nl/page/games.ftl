### What web/src/games says.

games-options = Opties voor { $title }
games-unreadable = Een spel dat deze versie niet kan openen
games-numbered = Spel { $number }, { $time }
games-copy = { $name } (kopie)
games-about =
    { $players }. { $count ->
        [one] { $count } gebeurtenis
       *[other] { $count } gebeurtenissen
    }.
games-unfinished = { $rules }. Het spel is nog niet afgelopen.
games-finished =
    { $rules }. { $hasWon ->
        [yes] Je hebt gewonnen.
       *[no] Je hebt niet gewonnen.
    }
games-record =
    { $rules }: je hebt { $wins } van { $count ->
        [one] { $count } spel
       *[other] de { $count } spellen
    } gewonnen.
games-record-quick = Je was { $quick } keer even snel als de expert.
games-erase-question = Dit spel voorgoed wissen?
games-bring-back = Terugzetten
games-delete = Verwijderen
games-download = Downloaden
games-erase = Voorgoed wissen
games-this-game = Dit spel
games-files = Een bestand kan een logboek, een opgeslagen spel of een back-up zijn. Je spellen staan alleen in deze browser.
games-none = Je hebt nog geen spellen.
games-real = Aan een echte tafel
games-deleted = Verwijderd
games-title = Je spellen
