### Places on the board.

board-square = la fila { $row }, columna { $column }
board-distance =
    a { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    } { CARD($room, "of") }
board-in-room = en { CARD($room, "the") }
board-near-room = en el pasillo, cerca { CARD($room, "of") }
board-in-corridor = en el pasillo
board-under-way =
    en el { $has_squares ->
        [yes] pasillo
       *[no] Pasillo
    }, { $distance }
board-pawn-idle = no juega
board-pawn-yours = tú
board-pawn-lost = ¿dónde?
board-passage = Un pasadizo une { CARD($from, "the") } con { CARD($to, "the") }.
board-doors = Las flechas son puertas.
board-cellar = Sótano
