### Places on the board.

board-square = ligne { $row }, colonne { $column }
board-distance =
    à { $steps ->
        [one] { $steps } case
       *[other] { $steps } cases
    } { CARD($room, "from") }
board-in-room = { CARD($room, "in") }
board-near-room = dans le couloir, du côté { CARD($room, "from") }
board-in-corridor = dans le couloir
board-under-way =
    dans { $has_squares ->
        [yes] le couloir
       *[no] le couloir
    }, { $distance }
board-pawn-idle = libre
board-pawn-yours = vous
board-pawn-lost = où ?
board-passage = Un passage secret relie { CARD($from, "the") } et { CARD($to, "the") }.
board-doors = Les flèches sont des portes.
board-cellar = Cave
