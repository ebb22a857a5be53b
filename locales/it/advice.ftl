### What the advice rests on, and which card to show.

advice-choices = Le tue scelte, in ordine di probabilità di vincere
advice-suggestions = Le ipotesi, in ordine di probabilità di vincere
advice-next-suggestions = Le ipotesi per il prossimo turno, in ordine di probabilità di vincere
advice-telling-suggestions = Le ipotesi, a partire dalla più rivelatrice
# Headings over two columns of figures, which end at the 6th and the 14th letter.
advice-envelopes = esatta  attesa  Buste
# Headings over two columns of figures, which end at the 5th and the 13th letter.
advice-exact-and-likely = esat.  attesa (da come giocano gli altri)
advice-rivals = Avversari (supposizioni)
advice-more = Aggiungi --details per vedere le altre scelte e i numeri.
advice-not-yet = Aspetta ad accusare.
advice-either-way = Una scelta dice qualcosa anche sulle altre carte di quel giocatore, quindi può far salire o scendere la probabilità.
advice-no-hunch = Nessuna scelta di un avversario, da sola, l'ha cambiata di molto.
advice-unusual-answers = I consigli e gli avversari del computer sono pensati per partite in cui si risponde finché qualcuno mostra una carta, oppure rispondono tutti. Queste regole sono diverse, quindi le loro scelte possono lasciare a desiderare. I segni e le probabilità esatte restano validi.
advice-proven-out = È certo che { CARD($card, "the") } non è nella busta.
advice-proven-in = È certo che { CARD($card, "the") } è nella busta.
advice-likely-chance = Probabilità che { CARD($card, "the") } sia nella busta, tra le distribuzioni possibili: { $exact }. A giudicare da come hanno giocato gli altri: { $likely }.
advice-shift =
    { $hunch }, il che { $rises ->
        [yes] alza
       *[no] abbassa
    } la probabilità di { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }.
advice-so-many-more =
    e { $count ->
        [one] un'altra
       *[other] altre { $count }
    }, con probabilità { $is_tie ->
        [yes] uguale o minore
       *[no] minore
    }
advice-more-left-out =
    e altre, con probabilità { $is_tie ->
        [yes] uguale o minore
       *[no] minore
    }
advice-rival-is-close = { $name } ha { $often } di vincere al prossimo turno.
advice-rival-is-far = { $name } ha ancora parecchia strada da fare.
advice-rival-habits = A quanto pare, { $name } { $habits }.
advice-show = Mostra { CARD($card, "the") }: { $reason }.
advice-pass = Non hai nessuna di quelle carte, quindi passi.
advice-hand-unknown = Annota le tue carte, e potrai sapere quale mostrare.
advice-show-only-one = di quelle carte è l'unica che hai
advice-show-seen = { $name } ha già visto questa carta
advice-show-largest = ci sono { $size } { $cards }, quindi è la carta che svela meno
advice-show-again = hai già mostrato questa carta a { $names }
advice-show-any = una carta vale l'altra
advice-seen-known = che hai { CARD($cards, "the") }
advice-seen-one-of = che hai { CARD($cards, "the") }
advice-seen-both = { $first }, e anche { $second }
advice-seen = { $name } ha visto { $cards }.
advice-seen-none = { $name } non ha visto nessuna delle tue carte.
advice-habit-careless = nomina le carte a caso
advice-habit-forgets = nomina carte già mostrate
advice-habit-repeats = nomina più volte la stessa carta
advice-habit-crosses-off = esclude solo le carte che vede
advice-habit-presses = insiste sulle carte che nessuno ha mostrato
advice-habit-never-own = non nomina mai le proprie carte
advice-habit-bluffs = bluffa con le proprie carte
advice-habit-deduces = segue i turni degli altri
