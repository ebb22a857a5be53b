### Entries that may be wrong, and what a proof rests on.

audit-likely-slips = Sviste probabili (supposizioni)
audit-checks = Da controllare (con la probabilità che rendano sbagliata la soluzione)
audit-envelopes = Le buste più probabili, tenendo conto delle sviste
audit-too-large = Questo dà per buona ogni annotazione: la partita è troppo grande per cercare le sviste.
audit-how-to-answer = Scrivi conferma se l'annotazione è giusta, sbagliata se non lo è, oppure audit per saperne di più.
audit-how-to-answer-any = Rispondi indicando l'evento, ad esempio: conferma 5 cat, oppure sbagliata 5 cat.
audit-has-none =
    { $is_me ->
        [yes] Non ne ho
       *[no] { $name } non ne ha
    }
audit-card-stands = Sì, la carta era quella
audit-entry-stands = Sì, è giusto così
audit-has-one =
    { $is_me ->
        [yes] Ne ho una
       *[no] { $name } ne ha una
    }
audit-mend-entry = Correggi l'annotazione
audit-mend-holder = Ce l'aveva { $what }
audit-mend-shower = Chi ha mostrato: { $what }
audit-mend-card = La carta era { CARD($what, "the") }
audit-mend-named = Metti { $what }
audit-choice-has = { $name } ha { CARD($cards, "the") }
audit-choice-shown-by = mostrata da { $name }
audit-another = altro
audit-slip-overlooked = All'evento { $event }, { $name } non ha notato di avere { CARD($cards, "the") }
audit-slip-pass = All'evento { $event }, { $name } ha passato per sbaglio
audit-slip-shower = All'evento { $event } la carta è stata mostrata da { $right }, non da { $name }
audit-slip-did-show = All'evento { $event }, in realtà, { $right } ha mostrato una carta
audit-slip-did-not-show = All'evento { $event }, { $name } non ha mostrato nessuna carta
audit-slip-shown-card = All'evento { $event }, { $name } ha mostrato { CARD($right, "the") }, non { CARD($card, "the") }
audit-slip-named-card = All'evento { $event } c'è una carta sbagliata: ci va { $right }
audit-slip-hand = All'evento { $event } le carte di { $name } sono sbagliate: ci va { $right }
audit-slip-seen-with = All'evento { $event }, ad avere { CARD($card, "the") } era { $right }, non { $name }
audit-slip-outcome =
    All'evento { $event } l'accusa era { $correct ->
        [yes] sbagliata
       *[no] giusta
    }
audit-slip-sizes = Un numero di carte in mano è sbagliato: { $right }
audit-slip-seats = L'ordine dei posti è sbagliato: { $right }
audit-slip =
    { $is_one_of_two ->
        [yes] { $what }, e c'è stata anche un'altra svista.
       *[no] { $what }.
    }
audit-truth-as-said = applica
audit-truth-nobody = nessuno
audit-truth-instead = { CARD($new, "the") } anziché { CARD($old, "the") }
audit-truth-size-from = { $name } ha { $cards } e { $other } ne ha una in meno
audit-truth-size = { $name } ha { $cards } e degli altri non si sa
audit-truth-swapped = i posti di { $one } e { $other } sono scambiati
audit-truth-reversed = il giro va nell'altro senso
audit-more-slips =
    { $count ->
        [one] E un'altra, meno probabile.
       *[other] E altre { $count }, meno probabili.
    }
audit-if-passed = { $name } davvero non ha { CARD($cards, "the") } (evento { $event })
audit-if-nobody-showed = davvero nessuno ha mostrato una carta (evento { $event })
audit-if-showed = { $name } ha davvero mostrato una carta (evento { $event })
audit-if-showed-card = { $name } ha davvero mostrato { CARD($card, "the") } (evento { $event })
audit-if-named = le carte annotate sono quelle nominate (evento { $event })
audit-if-hand = le carte di { $name } sono quelle annotate (evento { $event })
audit-if-has = { $name } ha davvero { CARD($card, "the") } (evento { $event })
audit-if-outcome = l'accusa è andata come è stato annotato (evento { $event })
audit-if-sizes = il numero di carte in mano è giusto per tutti
audit-if-seats = l'ordine dei posti è giusto
audit-look-again =
    { $is_me ->
        [yes] Ricontrolla le tue carte.
       *[no] Chiedi a { $name } di ricontrollare.
    }
audit-count-hands = Fai contare le carte.
audit-check-seats = Controllalo.
audit-check-entry = Controlla quell'annotazione.
audit-question-pass =
    { $is_me ->
        [yes] Ricontrolla le tue carte: hai { CARD($cards, "the") }? Se la risposta è no, { $then }
       *[no] Chiedi a { $name } di ricontrollare: ha { CARD($cards, "the") }? Se la risposta è no, { $then }
    }
audit-question = Controlla se { $condition }. Se è così, { $then }
audit-how-to-answer-pass = Scrivi conferma se { $name } non ne ha, sbagliata se ne ha una, oppure audit per saperne di più.
audit-proven-if = La soluzione è certa, se { $condition }.
audit-no-hinge = La soluzione non dipende da una sola annotazione: nessuna svista basterebbe a cambiarla.
audit-enough = I controlli fatti bastano.
audit-nothing-to-check = Non c'è nessuna annotazione che valga la pena di controllare.
audit-risk = Probabilità che una svista renda sbagliata questa soluzione: { $risk }.
audit-alarm = Il registro sta in piedi, ma è molto più probabile una svista ({ $chance }).
audit-test-by-suggesting =
    Se non puoi chiedere, prima di accusare { $must_walk ->
        [yes] cerca di raggiungere la stanza e ipotizza { $crime }
       *[no] ipotizza { $crime }
    }. Così tutti ricontrollano le carte.
audit-rate = Si presume che ogni tanto qualcuno passi pur avendo una delle carte ({ $percent }% dei casi).
audit-no-slip-weighed = Non si tiene conto di nessuna svista.
audit-as-written = Probabilità che tutte le annotazioni siano giuste: { $chance }.
audit-left-out = Per fare prima, qui mancano le sviste meno probabili (in tutto { $chance }).
audit-rests-on-a-guess = Si basa su una correzione solo supposta, che ha cambiato o mantenuto { $parts }.
