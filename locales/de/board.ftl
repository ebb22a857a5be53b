### Places on the board.

board-square = Reihe { $row }, Spalte { $column }
board-distance =
    { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    } { CARD($room, "before") }
board-in-room = { CARD($room, "in") }
board-near-room = im Flur { CARD($room, "before") }
board-in-corridor = im Flur
board-under-way =
    { $has_squares ->
        [yes] im Flur
       *[no] im Flur
    }, { $distance }
board-pawn-idle = frei
board-pawn-yours = du
board-pawn-lost = wo?
board-passage = Ein Geheimgang verbindet { CARD($from, "acc") } mit { CARD($to, "dat") }.
board-doors = Die Pfeile sind Türen.
board-cellar = Keller
