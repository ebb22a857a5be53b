### Places on the board.

board-square = rij { $row }, kolom { $column }
board-distance =
    { $steps ->
        [one] { $steps } stap
       *[other] { $steps } stappen
    } van { CARD($room, "the") }
board-in-room = in { CARD($room, "the") }
board-near-room = op de gang, het dichtst bij { CARD($room, "the") }
board-in-corridor = op de gang
board-under-way =
    { $has_squares ->
        [yes] op de gang
       *[no] op de gang
    }, { $distance }
board-pawn-idle = vrij
board-pawn-yours = jij
board-pawn-lost = waar?
board-passage = Een geheime doorgang verbindt { CARD($from, "the") } met { CARD($to, "the") }.
board-doors = De pijlen zijn deuren.
board-cellar = Kelder
