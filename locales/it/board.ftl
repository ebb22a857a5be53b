### Places on the board.

board-square = riga { $row }, colonna { $column }
board-distance =
    a { $steps ->
        [one] { $steps } passo
       *[other] { $steps } passi
    } { CARD($room, "from") }
board-in-room = { CARD($room, "in") }
board-near-room = in corridoio, vicino { CARD($room, "to") }
board-in-corridor = in corridoio
board-under-way =
    { $has_squares ->
        [yes] in corridoio
       *[no] nel Corridoio
    }, { $distance }
board-pawn-idle = non gioca
board-pawn-yours = tu
board-pawn-lost = dove?
board-passage = Un passaggio segreto collega { CARD($from, "the") } e { CARD($to, "the") }.
board-doors = Le frecce sono le porte.
board-cellar = Cantina
