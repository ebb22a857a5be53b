### Places on the board.

board-square = row { $row }, column { $column }
board-distance =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } from the { $room }
board-in-room = in the { $room }
board-near-room = in the corridor, nearest to the { $room }
board-in-corridor = in the corridor
board-under-way =
    in the { $has_squares ->
        [yes] corridor
       *[no] Hallway
    }, { $distance }
board-pawn-idle = idle
board-pawn-yours = you
board-pawn-lost = where?
board-passage = A passage joins { $from } and { $to }.
board-doors = Arrows are doors.
board-cellar = Cellar
