### Faults of a map of a board.

map-error-no-rows = der Spielplan hat keine Reihen mit Feldern
map-error-no-rooms = die Legende nennt keinen Raum; ergänze Zeilen wie: k = Küche
map-error-not-a-row = eine Reihe von Feldern enthält keine Leerzeichen; eine Zeile der Legende enthält ein =, und ein Kommentar beginnt mit //
map-error-row-length =
    diese Reihe hat { $found ->
        [one] { $found } Feld
       *[other] { $found } Felder
    }, aber die erste hat { $columns }
map-error-not-a-sign = { $text } darf nicht vor = stehen; schreib für einen Raum einen Buchstaben außer v, für ein Startfeld eine Ziffer, oder "passage"
map-error-sign-twice = die Legende erklärt { $twice } zweimal
map-error-unknown-sign = { $unknown } steht nicht in der Legende und ist weder . (Flur) noch # (Wand) noch ^ v < > (Türen)
map-error-not-a-passage = ein Geheimgang verbindet zwei Räume, zum Beispiel: passage = Küche, Arbeitszimmer
map-error-second-passage = { CARD($room, "nom") } hat schon einen Geheimgang, und ein Raum darf nur einen haben
map-error-door-to-nowhere = diese Tür zeigt auf kein Feld im Flur
map-error-door-without-room = hinter dieser Tür liegt kein Feld eines Raums
map-error-start-twice = das Startfeld { $digit } ist zweimal eingezeichnet
map-error-room-not-drawn = { CARD($room, "nom") } steht in der Legende, hat aber kein Feld
map-error-cut-off = keine Tür und kein Geheimgang führt { CARD($one, "from") } { CARD($other, "to") }
map-error-walled-in = von diesem Feld führt kein Weg in einen Raum; zeichne es als # (Wand)
map-error-room-missing = der Kartensatz enthält den Raum { $room }, aber auf dem Spielplan fehlt er
