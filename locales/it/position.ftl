### What is proven, and the odds.

position-cards-held = Carte in mano
position-yes = SÌ
position-face-up = carta scoperta
position-proven = certo
position-top-envelopes = Le buste più probabili, secondo il calcolo esatto
position-top-estimates = Le buste più probabili, secondo la stima
position-more-tied = e altre, alla pari con l'ultima
position-more-behind = e altre, meno probabili
position-nothing-new = Non c'è nessuna nuova certezza.
position-grid-key =
    SÌ ce l'ha di certo   - di certo non ce l'ha   { $is_exact ->
        [yes] % probabilità esatta
       *[no] ~% probabilità stimata
    }
position-spectator = uno spettatore
position-heading =
    Dopo { $count ->
        [one] { $count } evento
       *[other] { $count } eventi
    }, dal punto di vista di { $name }: { $deals }.
position-deals-uncounted = le distribuzioni possibili sono troppe per contarle
position-one-deal = c'è una sola distribuzione possibile
position-deals-rounded = le distribuzioni possibili sono circa { $whole },{ $fraction } x 10^{ $power }
position-deals = le distribuzioni possibili sono { $count }
position-estimated = Le probabilità sono stimate su un campione di distribuzioni, ognuna con un margine di circa { $points } punti percentuali (confidenza del 95%). Tutti i segni restano certi.
position-incomplete =
    Il taccuino è incompleto: il calcolo si è fermato su { $count ->
        [one] { $count } casella in sospeso, che forse si può dimostrare
       *[other] { $count } caselle in sospeso, che forse si possono dimostrare
    }.
position-nothing-else = { $name } non ha altro.
position-no-longer = Non è più certo: { $finding }
position-headline-over = Partita finita
position-headline-out = Sei fuori
position-headline-proven = La soluzione è certa
position-headline-open = Ancora nulla di certo
position-won-with = { $name } ha vinto. La soluzione era: { $cards }.
position-out = Hai sbagliato l'accusa, quindi non puoi più accusare.
position-proven-to-be = La soluzione è certa: { $cards }.
position-verdict-proven = Il registro dimostra che cosa c'è nella busta: { $detail }
position-verdict-open = La soluzione non è ancora certa.
position-last-left = { $name } ha vinto, perché tutti gli altri sono fuori.
position-out-of-tries = Non ha vinto nessuno, e le accuse sono finite.
position-draw = La partita non può continuare, quindi finisce in parità.
position-envelope-has = La busta contiene { CARD($cards, "the") }.
position-still-possible = Ancora possibili: { $counts }.
