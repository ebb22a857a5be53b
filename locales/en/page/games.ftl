### What web/src/games says.

games-options = Options for { $title }
games-unreadable = A game that this version cannot open
games-numbered = Game { $number }, { $time }
games-copy = { $name } (a copy)
games-about =
    { $players }. { $count ->
        [one] { $count } event
       *[other] { $count } events
    }.
games-unfinished = { $rules }. It is not finished.
games-finished =
    { $rules }. { $hasWon ->
        [yes] You won.
       *[no] You did not win.
    }
games-record =
    { $rules }: you have won { $wins } of { $count ->
        [one] { $count } game
       *[other] { $count } games
    }.
games-record-quick = In { $quick } you were as quick as the expert.
games-erase-question = Erase this game for good?
games-bring-back = Bring it back
games-delete = Delete it
games-download = Download it
games-erase = Erase it for good
games-this-game = This game
games-files = A file can be the log of a game, a saved game or a backup. Your games are kept in this browser alone.
games-none = You have no games yet.
games-real = At a real table
games-deleted = Deleted
games-title = Your games
