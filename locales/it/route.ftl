### Where to go.

route-heading = Dove andare
route-next-turn = Dove andare al prossimo turno
route-stop = Fermati alla { $square }.
route-better-passage = Se non hai ancora tirato, conviene il passaggio segreto per { CARD($room, "the") }.
route-may-look = Se lì c'è una carta coperta, guardala.
route-chances = Le probabilità di entrare con un tiro, a partire dalla stanza migliore: { $told }.
route-odd-throw =
    Attenzione: con { $count ->
        [one] un dado
       *[other] { SPELLED($count) } dadi
    } non si può fare { $thrown }.
route-called = Un'ipotesi ha portato la tua pedina { CARD($room, "in") }.
route-at-start = Sei sulla tua casella di partenza.
route-on-square = Sei alla { $square }.
route-you-are = Sei { $place }.
route-suggest = Fai la tua ipotesi.
route-stay = Resta qui e fai un'ipotesi.
route-passage = Prendi il passaggio segreto per { CARD($room, "the") }.
route-roll = Tira i dadi.
route-boxed-in = Le altre pedine ti bloccano la strada, quindi resti dove sei.
route-no-room = Con { $thrown } non raggiungi nessuna stanza.
route-pass-by = Con { $thrown }, lascia stare { CARD($rooms, "the") }.
route-enter = Con { $thrown }, entra { CARD($room, "in") }.
route-stop-short = Fermati alla { $square }, { $goal }.
route-walk-until = Avanza fino a trovarti { $goal }.
route-from-that-door = Dalla porta alla { $door }: { $way }.
route-from-the-door = Dalla porta: { $way }.
route-up = { $steps } in su
route-down = { $steps } in giù
route-left = { $steps } a sinistra
route-right = { $steps } a destra
route-how-to-place =
    { $audience ->
        [file] usa --from
        [prompt] aggiungi from LUOGO
       *[page] tocca sul tabellone il punto in cui sei
    }
route-may-be-called = Se nel frattempo un'ipotesi ha spostato la tua pedina, { $how }.
route-missed-turn = Il registro non dice nulla del tuo ultimo turno; se hai mosso, { $how }.
route-ways-unknown = I percorsi di questo tabellone non sono noti.
route-place-outdated = Da quando eri { CARD($room, "in") } hai giocato un turno, quindi non si sa dove sei.
route-place-unknown = Non si sa dove sei.
route-say-place =
    { $audience ->
        [file] Usa --from con una stanza, start o RIGA,COLONNA, oppure --rooms con le stanze che puoi raggiungere.
        [prompt] Scrivi from STANZA, from start o from RIGA,COLONNA, oppure consiglio e le stanze che puoi raggiungere.
       *[page] Tocca sul tabellone il punto in cui sei.
    }
route-say-reach =
    { $audience ->
        [file] Usa --rooms con le stanze che puoi raggiungere.
        [prompt] Scrivi consiglio e le stanze che puoi raggiungere.
       *[page] Scegli le stanze che puoi raggiungere.
    }
route-may-stay = Puoi fare un'ipotesi { CARD($room, "in") } senza muoverti.
route-type-roll = Poi scrivi quanto hai fatto, ad esempio: tiro 8
route-type-line-and-roll = Poi riscrivi la stessa riga, seguita dal tuo tiro.
route-type-move = Per annotarlo, scrivi: io move { $square }
