### Faults of a map of a board.

map-error-no-rows = the map has no rows of squares
map-error-no-rooms = the key names no room; add lines such as: k = Kitchen
map-error-not-a-row = a row of squares has no spaces; a line of the key has an =, and a comment starts with //
map-error-row-length =
    this row has { $found ->
        [one] { $found } square
       *[other] { $found } squares
    }, but the first has { $columns }
map-error-not-a-sign = { $text } cannot stand before =; write a letter other than v for a room, a digit for a start square, or "passage"
map-error-sign-twice = the key explains { $twice } twice
map-error-unknown-sign = { $unknown } is not in the key, and is none of . (corridor), # (wall) and ^ v < > (doors)
map-error-not-a-passage = a passage joins two rooms, as in: passage = Kitchen, Study
map-error-second-passage = { $room } has a passage already, and a room may have one
map-error-door-to-nowhere = this door does not point at a corridor square
map-error-door-without-room = this door has no square of a room behind it
map-error-start-twice = the start square { $digit } is drawn twice
map-error-room-not-drawn = { $room } is in the key, but has no square
map-error-cut-off = no door or passage leads from { $one } to { $other }
map-error-walled-in = no way leads from this square to a room; draw it as # (wall)
map-error-room-missing = the deck has the room { $room }, which is not on the map
