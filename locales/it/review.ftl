### A game in hindsight.

review-when-provable = Quando si poteva dimostrare la soluzione
review-spectator = Questo è il registro di uno spettatore, quindi non ci sono turni tuoi da valutare.
review-your-suggestions = Le tue ipotesi
review-what-a-bit-is = (un bit dimezza il dubbio sulla busta)
review-chart-title = La probabilità di essere nella busta
review-chart-axis = Eventi
review-other-lines = le altre
review-chart-of-winning = La tua probabilità attesa di vincere
review-chart-you = giocando al meglio
review-mattered = I turni decisivi
review-no-loss = Nessuna tua mossa ha ridotto in modo netto la probabilità di vincere.
review-more = Aggiungi --details per vedere ogni tuo turno e che cosa hai lasciato capire.
review-given-away = Che cosa hai lasciato capire
review-rivals = Quanto erano vicini gli avversari alla fine (supposizioni)
review-slips = Le sviste, in base alle carte vere
review-all-fits = Nessuna: tutte le annotazioni tornano.
review-unplaced = Le annotazioni non possono essere tutte giuste. Queste sono supposizioni sulla svista; per stabilirla servirebbe conoscere le carte vere di più giocatori.
review-unprovable = Nessuna ipotesi poteva dimostrare la soluzione, perché le carte coperte non si vedono mai. Bisognava tirare a indovinare.
review-no-winner = Il registro non dice chi ha vinto.
review-never-proven = { $category }: mai
review-only-told = { $category }: mai; l'accusa dell'evento { $event } ha svelato { CARD($card, "the") }
review-proven-at-once = { $category }: { $card }, fin dall'inizio
review-proven-at = { $category }: { $card }, all'evento { $event }
review-in-time = Hai accusato all'evento { $event }, alla prima occasione.
review-late =
    Hai accusato all'evento { $event }, con { $late ->
        [one] { $late } turno
       *[other] { $late } turni
    } di ritardo: la soluzione era certa dall'evento { $solved }.
review-wrong-despite-proof = Hai sbagliato l'accusa all'evento { $event }, anche se la soluzione era certa dall'evento { $solved }.
review-guessed =
    Hai fatto il primo tentativo all'evento { $event }, e hai { $correct ->
        [yes] indovinato
       *[no] sbagliato
    }.
review-gambled =
    Hai accusato senza prove all'evento { $event }, e hai { $correct ->
        [yes] indovinato
       *[no] sbagliato
    }.
review-never-accused =
    Non hai mai accusato, e hai lasciato passare { $late ->
        [one] { $late } turno
       *[other] { $late } turni
    } quando la soluzione era già certa.
review-no-chance = Non hai accusato, e in nessuno dei tuoi turni la soluzione era già certa.
review-taught =
    L'ipotesi ({ $cards }) ha reso { $bits } { $is_best ->
        [yes] bit, più di tutte
       *[no] bit
    }.
review-promised-less = Ne prometteva circa { $own }; un'altra ipotesi ({ $cards }) ne prometteva { $bits }.
review-promised = Ne prometteva circa { $own }.
review-chances = La tua probabilità attesa di vincere: { $before } prima della risposta e { $after } dopo, giocando al meglio.
review-loss-suggested = Hai ipotizzato { $made }. Era meglio ipotizzare { $better }. Avresti avuto { $often } di vincere (con la tua scelta: { $had }).
review-loss-rolled = Hai tirato i dadi. Senza tirare potevi ipotizzare { $better }. Avresti avuto { $often } di vincere (con la tua scelta: { $had }).
review-loss-waited-with-proof = Hai aspettato, anche se la soluzione era certa: { $cards }. Accusando avresti vinto.
review-loss-waited = Hai aspettato. Era meglio tentare la sorte con questa accusa: { $cards }. Avresti avuto { $often } di vincere (con la tua scelta: { $had }).
review-loss-accused-others = La tua accusa è stata: { $made }. Era meglio questa: { $better }. Avresti avuto { $often } di vincere (con la tua scelta: { $had }).
review-loss-accused = La tua accusa è stata: { $made }. Era meglio aspettare: avresti avuto { $often } di vincere (con la tua scelta: { $had }).
review-best-turn = Hai ipotizzato { $crime }. La risposta ha portato la tua probabilità di vincere da { $before } a { $after }.
review-needless-show = All'evento { $event } hai mostrato { CARD($card, "the") } a { $name }, che però aveva già visto { CARD($seen, "the") }.
review-tip-off = Con la tua ipotesi all'evento { $event }, la probabilità attesa che un avversario vincesse entro un giro è salita da { $before } a { $after }.
review-rival = { $name } aveva { $often } di vincere in un turno.
review-but-had = Ma { $name } aveva { CARD($cards, "the") }.
review-but-had-not = Ma { $name } non aveva { CARD($cards, "the") }.
review-costliest = L'errore più caro, all'evento { $event }: { $loss }
review-all-games =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    } in tutto
review-total-won = Delle partite che hai giocato fino in fondo ne hai vinte { $won } su { $finished }.
review-total-wrong =
    Hai sbagliato la prima accusa in { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }.
review-total-late =
    Hai lasciato passare { $count ->
        [one] { $count } turno
       *[other] { $count } turni
    } quando la soluzione era già certa.
review-total-bettered = Per { $bettered } ipotesi su { $count } c'era una mossa nettamente migliore.
review-total-shows =
    Hai mostrato { $count ->
        [one] { $count } carta nuova
       *[other] { $count } carte nuove
    } quando ne bastava una già vista.
review-unjudged = Questa partita è troppo grande per valutarla tutta, quindi l'analisi tralascia { $turns } dei tuoi turni.
