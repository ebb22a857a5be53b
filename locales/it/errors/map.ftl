### Faults of a map of a board.

map-error-no-rows = la mappa non ha righe di caselle
map-error-no-rooms = la legenda non nomina nessuna stanza; aggiungi righe come: k = Cucina
map-error-not-a-row = una riga di caselle non ha spazi; una riga della legenda contiene un =, e un commento inizia con //
map-error-row-length =
    questa riga ha { $found ->
        [one] { $found } casella
       *[other] { $found } caselle
    }, ma la prima ne ha { $columns }
map-error-not-a-sign = { $text } non può stare prima di =; scrivi una lettera diversa da v per una stanza, una cifra per una casella di partenza, oppure "passage"
map-error-sign-twice = la legenda spiega { $twice } due volte
map-error-unknown-sign = { $unknown } non è nella legenda, e non è né . (corridoio), né # (muro), né ^ v < > (porte)
map-error-not-a-passage = un passaggio segreto collega due stanze, ad esempio: passage = Cucina, Studio
map-error-second-passage = la stanza { $room } ha già un passaggio segreto, e può averne uno solo
map-error-door-to-nowhere = questa porta non dà su una casella di corridoio
map-error-door-without-room = dietro questa porta non c'è la casella di una stanza
map-error-start-twice = la casella di partenza { $digit } è disegnata due volte
map-error-room-not-drawn = la stanza { $room } è nella legenda, ma non ha caselle
map-error-cut-off = non ci sono porte o passaggi che portino da { $one } a { $other }
map-error-walled-in = da questa casella non si arriva a nessuna stanza; disegnala come # (muro)
map-error-room-missing = il mazzo ha la stanza { $room }, che non è sulla mappa
