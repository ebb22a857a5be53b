### What web/src/keeping says.

keeping-not-utf8 = Line { $line } is not UTF-8. Open the file in your editor and save it as UTF-8.
keeping-selected = It is selected. Copy it from there.
keeping-copied = It is copied.
keeping-later-backup = This backup is of a later version of the page. Nothing was restored.
keeping-damaged-backup = This backup is damaged, or was cut short. Nothing was restored.
keeping-nothing-new = Everything in this backup is here already.
keeping-restored =
    The backup has brought { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $decks ->
        [one] { $decks } deck
       *[other] { $decks } decks
    } and { $groups ->
        [one] { $groups } group
       *[other] { $groups } groups
    }.
keeping-already-here = This game was here already.
keeping-too-large = This file is larger than the limit of { $most } MiB.
keeping-open-file = Open a file
keeping-install-title = Add Clue to your Home Screen
keeping-install-why = Safari erases your games after seven days without a visit. On the Home Screen they are kept.
keeping-install-copy = Copy the games that you have here, with the button below.
keeping-install-share = Tap Safari's Share button, and then Add to Home Screen.
keeping-install-open = Open Clue from its new icon.
keeping-install-paste = There, tap Bring my games from Safari.
keeping-my-games = My games
keeping-stay = Go on in Safari
keeping-copy-games = Copy my games
keeping-bring-games = Bring my games from Safari
keeping-paste-how = Open Clue in Safari, tap Your games, then Add Clue to your Home Screen, then Copy my games. Then paste them here.
keeping-paste-here = Paste here
keeping-back-up = Back up everything
keeping-at-risk =
    { $count ->
        [one] A finished game is
       *[other] { $count } finished games are
    } kept only in this browser, which may erase its data one day.
keeping-not-now = Not now
keeping-not-a-game = This file is not a Clue game or backup that can be opened. { $cause }
keeping-work-restored = Your work in the classroom is back.
