### Faults of a map of a board.

map-error-no-rows = de plattegrond heeft geen rijen met vakjes
map-error-no-rooms = de legenda noemt geen kamer; voeg regels toe zoals: k = Keuken
map-error-not-a-row = in een rij vakjes staan geen spaties; een regel van de legenda heeft een =, en commentaar begint met //
map-error-row-length =
    deze rij heeft { $found ->
        [one] { $found } vakje
       *[other] { $found } vakjes
    }, maar de eerste heeft er { $columns }
map-error-not-a-sign = { $text } kan niet vóór = staan; schrijf een letter (behalve v) voor een kamer, een cijfer voor een startvakje, of "passage"
map-error-sign-twice = { $twice } staat twee keer in de legenda
map-error-unknown-sign = { $unknown } staat niet in de legenda, en is geen . (gang), # (muur) of ^ v < > (deuren)
map-error-not-a-passage = een geheime doorgang verbindt twee kamers, bijvoorbeeld: passage = Keuken, Studeerkamer
map-error-second-passage = { $room } heeft al een geheime doorgang, en een kamer mag er maar één hebben
map-error-door-to-nowhere = deze deur wijst niet naar een vakje van de gang
map-error-door-without-room = achter deze deur ligt geen vakje van een kamer
map-error-start-twice = startvakje { $digit } is twee keer getekend
map-error-room-not-drawn = { $room } staat in de legenda, maar heeft geen vakje
map-error-cut-off = er leidt geen deur of geheime doorgang van { CARD($one, "the") } naar { CARD($other, "the") }
map-error-walled-in = van dit vakje leidt geen weg naar een kamer; teken het als # (muur)
map-error-room-missing = de kaartenset heeft de kamer { $room }, maar die staat niet op de plattegrond
