### Faults of a map of a board.

map-error-no-rows = el mapa no tiene filas de casillas
map-error-no-rooms = la leyenda no nombra ninguna habitación; añade líneas como: k = Cocina
map-error-not-a-row = una fila de casillas no lleva espacios; una línea de la leyenda lleva un =, y un comentario empieza por //
map-error-row-length =
    esta fila tiene { $found ->
        [one] { $found } casilla
       *[other] { $found } casillas
    }, pero la primera tiene { $columns }
map-error-not-a-sign = { $text } no puede ir antes del =; escribe una letra que no sea la v para una habitación, una cifra para una casilla de salida, o "passage"
map-error-sign-twice = la leyenda explica { $twice } dos veces
map-error-unknown-sign = { $unknown } no está en la leyenda, y tampoco es . (pasillo), # (pared) ni ^ v < > (puertas)
map-error-not-a-passage = un pasadizo une dos habitaciones, por ejemplo: passage = Cocina, Estudio
map-error-second-passage = { CARD($room, "the") } ya tiene un pasadizo, y cada habitación solo puede tener uno
map-error-door-to-nowhere = esta puerta no da a una casilla de pasillo
map-error-door-without-room = esta puerta no tiene detrás ninguna casilla de habitación
map-error-start-twice = la casilla de salida { $digit } está dibujada dos veces
map-error-room-not-drawn = { CARD($room, "the") } está en la leyenda, pero no tiene ninguna casilla
map-error-cut-off = no hay puerta ni pasadizo que lleve { CARD($one, "of") } { CARD($other, "to") }
map-error-walled-in = desde esta casilla no se llega a ninguna habitación; dibújala como # (pared)
map-error-room-missing = la baraja tiene la habitación { $room }, que no está en el mapa
