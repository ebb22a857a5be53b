### The steps of a proof, in the game's own words.

argument-by-exclusion = Una carta sta in un solo posto, quindi { $fact }.
argument-search-proves = I casi sono troppi per elencarli qui, ma esaminandoli tutti si vede che, in ogni distribuzione compatibile con questi eventi e con il numero di carte in mano, { $fact }.
argument-search-refutes = I casi sono troppi per elencarli qui, ma esaminandoli tutti si vede che nessuna distribuzione è compatibile con questi eventi e con il numero di carte in mano.
argument-event = Evento { $number }: { $event }
argument-has = { $names } ha { CARD($cards, "the") }
argument-does-not-have =
    { $names } non { $count ->
        [one] ha
       *[other] hanno
    } { CARD($cards, "the") }
argument-so = Quindi { $fact }.
argument-face-up = Le impostazioni elencano le carte scoperte, quindi { $fact }.
argument-event-says = L'evento { $event } dice che { $fact }.
argument-suppose = Facciamo una supposizione: { $fact }.
argument-refuted = Quindi la supposizione del punto { $step } è falsa: { $fact }.
argument-both = Le due cose non possono essere entrambe vere.
argument-none-to-show = Così non ne resta nessuna, il che è impossibile.
argument-wrong-accusation = L'accusa dell'evento { $event } ({ $cards }) era sbagliata.
argument-would-be-right = Così sarebbe giusta, il che è impossibile.
argument-only-left = Il campo si restringe a { $cards }, quindi { $fact }.
argument-too-few-left =
    { $left ->
        [0] Così non resta nessuna carta
        [one] Così resta solo { $cards }
       *[other] Così restano solo { $cards }
    }, il che è impossibile.
argument-crowd =
    { $count ->
        [one] Il punto { $steps } richiede
       *[other] I punti { $steps } richiedono
    } { SPELLED($needed) } { $needed ->
        [one] carta
       *[other] carte diverse
    } su appena { SPELLED($cards) }, il che { $is_clash ->
        [yes] è impossibile
       *[no] non ne lascia nessuna agli altri
    }.
argument-room-for = { SPELLED($room) } per { $name }
argument-only-with =
    Quindi ad avere { CARD($cards, "the") } ({ SPELLED($count) } { $count ->
        [one] carta
       *[other] carte
    }) può essere solo { $holders }.
argument-room = Dato il numero di carte in mano, di queste ce ne stanno al massimo { $each }.
argument-no-room = Le carte sono più dei posti, il che è impossibile.
argument-room-is-taken = Quelle carte occupano tutti i posti. Quindi { $fact }.
argument-shows =
    { $subject } { $were_answers ->
        [yes] ha mostrato una carta
       *[no] ha una delle carte nominate
    } { $count ->
        [one] all'evento
       *[other] in ognuno degli eventi
    } { $each }.
argument-apart-for = Nessuna carta che { $name } potrebbe avere compare in due di quegli eventi.
argument-apart = Nessuna carta compare in due di quegli eventi.
argument-at-most =
    { $is_known ->
        [yes] soltanto { $cards }
       *[no] al massimo { $cards }
    }
argument-overfull = Si arriva così a { $cards }, ma { $name } ha { $most }, il che è impossibile.
argument-holds-no-more = { $subject } ha { $most }, quindi { $fact }.
argument-full = Si arriva così a { $cards }, e { $name } ha { $most }, quindi non c'è posto per altro: { $fact }.
argument-demand =
    Quindi { $name } ha { $has_others ->
        [yes] ancora { SPELLED($count) }
       *[no] { SPELLED($count) }
    } { $count ->
        [one] carta
       *[other] carte
    } tra queste: { $cards }.
argument-has-one = { $name } ha { CARD($cards, "the") }, come dice l'evento { $event }.
argument-missed =
    { $category ->
        [suspect] il sospettato che è sfuggito
        [weapon] l'arma che è sfuggita
        [room] la stanza che è sfuggita
        [item] l'oggetto che è sfuggito
        [location] il luogo che è sfuggito
        [planet] il pianeta che è sfuggito
        [ship] la nave che è sfuggita
       *[other] la carta { $category } che è sfuggita
    }
argument-showed = All'evento { $event }, { $name } ha mostrato { CARD($cards, "the") }.
argument-holds =
    { $name } ha { $is_known ->
        [yes] { $cards }
       *[no] almeno { $cards }
    }.
argument-only-place = Quindi ce l'ha { $name }.
argument-no-place = Così per questa carta non resta nessun posto, il che è impossibile.
argument-nor = { $first }, né { $second }
argument-not-with = Chi ha { CARD($card, "the") }? Non { $holders }.
argument-so-many-cards =
    { SPELLED($count) } { $count ->
        [one] carta
       *[other] carte
    }
argument-cite-setup = impostazioni
argument-cite =
    { $kind ->
        [step] { $count ->
            [one] punto
           *[other] punti
        } { $steps }
        [shown] carta mostrata, vedi { $events }
        [passed] niente da mostrare, vedi { $events }
        [hand] carte in mano, vedi { $events }
        [accusation] accusa, vedi { $events }
       *[event] vedi { $events }
    }
