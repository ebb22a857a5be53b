### Faults of typed lines.

line-error-neither-command-nor-event = { $word } non è né un comando né un evento; scrivi aiuto
line-error-is-a-question = una riga con un ? non è un fatto; "perché CARTA CHI" dice che cosa si sa, e "if EVENTO" che cosa ne seguirebbe
line-error-no-cards-before-arrow = indica le carte prima del >
line-error-arrow-missing-before = manca il > prima di { $word }, ad esempio: plum corda studio > bob
line-error-stray-arrow = solo un'ipotesi o un'accusa ha una parte con >
line-error-no-cards = indica anche le carte
line-error-no-card-after-or = indica una carta prima e una dopo "o"
line-error-no-card-to-explain = indica una carta, ad esempio: perché corda
line-error-no-room = indica almeno una stanza
line-error-no-player = manca il nome di un giocatore
line-error-card-comes-first = indica prima la carta e poi chi ce l'ha, ad esempio: perché corda bob
line-error-ambiguous-cards = { $text } è ambiguo: può indicare { $readings }
line-error-word-after-name = qui { $word } dopo { $name } non ha senso
line-error-showed-alone = prima vanno le carte e poi chi ha mostrato, ad esempio: plum corda studio > bob corda; per una carta vista in altro modo, scrivi NOME ha CARTA
line-error-passes-alone = indica solo chi ha mostrato, ad esempio: plum corda studio > bob; se un giocatore non fa ipotesi, scrivi avanti
line-error-has-takes-one-card = "ha" vuole una sola carta, oppure più carte unite da "o"; per una mano intera, scrivi NOME hand CARTE
line-error-reveals-one-or-all = "reveals" vuole una sola carta, oppure una mano intera
line-error-no-yes-or-no = chiudi la domanda a un giocatore con > sì, > no, > unheard, oppure con > e la carta che hai visto
line-error-nothing-missed = c'è una carta di ogni categoria, quindi non ne è sfuggita nessuna
line-error-no-shower = dopo il > indica chi ha mostrato una carta, oppure scrivi nessuno
line-error-suggester-shows = { $name } ha fatto questa ipotesi, quindi non può mostrare una carta (metti all'inizio chi fa l'ipotesi, ad esempio ann: ...)
line-error-skipped-shows = hai saltato { $name }, che quindi non può mostrare una carta
line-error-shows-twice = { $name } compare due volte
line-error-no-answer = manca la risposta: chiudi con > e chi ha mostrato una carta, oppure con > nessuno
line-error-no-outcome = chiudi l'accusa con > giusta o > sbagliata
line-error-last-suggestion-is-of = l'ultima ipotesi era di { $name }, quindi indica le carte di questa accusa
line-error-no-suggestion-yet = non c'è un'ipotesi da cui prendere le carte, quindi indicale tu
line-error-bad-feedback = qui { $text } non ha senso; l'esito carta per carta si scrive "sbagliata all" o "sbagliata but CARTE"
line-error-undo-takes-nothing = dopo annulla e ripristina non va nulla; per eliminare un evento usa delete N
line-error-no-event-number = { $command } vuole il numero di un evento, da 1 a { $last }; per vederli scrivi storia
line-error-delete-takes-one = delete elimina un evento alla volta
line-error-no-note-text = scrivi la nota dopo il numero; per toglierla scrivi note { $number } -
line-error-no-event-text = scrivi l'evento dopo il suo numero, ad esempio: { $number } ann: plum corda studio > bob
line-error-no-repair-letter = scrivi mend e la lettera di una supposizione, oppure mend N EVENTO
line-error-no-repair-choice = aggiungi la tua scelta dopo { $typed }: { $choices }
line-error-no-place = indica una stanza, oppure una casella con riga e colonna contate da 0 in alto a sinistra, ad esempio 7,12
line-error-place-of-pawn-unknown = il registro non dice dov'è { $name }; indica la stanza, ad esempio: move cucina
line-error-no-known-passage = non risulta un passaggio segreto dove si trova { $name }; indica la stanza, ad esempio: move cucina
line-error-no-roll = indica il totale dei dadi, ad esempio: tiro 8, oppure tiro 8 from studio
line-error-no-house-value = { $rule } può essere { $values }
line-error-pawn-for-each = indica la tua pedina, oppure una per ognuno dei { $players } giocatori in ordine di turno, con ? per quelle che non sai
line-error-one-starting-room = indica una sola stanza
line-error-no-spare-cards = indica i nomi delle carte scoperte e il numero di quelle coperte, ad esempio: spare corda 1, oppure spare nessuna
line-error-open-sizes-first = il conto delle carte in mano non tornerebbe; prima lascialo in sospeso con: sizes ?
line-error-no-player-and-size = indica un giocatore e un numero o ?, ad esempio: size bob 4
line-error-change-sizes-together = il conto delle carte in mano non tornerebbe; cambia più numeri insieme, ad esempio: sizes 5 5 4 ?
line-error-size-for-each =
    indica { $players ->
        [one] { $players } numero
       *[other] { $players } numeri
    }, uno per giocatore in ordine di turno, con ? per quelli che non sai
line-error-not-a-size = { $word } non è né un numero né ?
line-error-seat-everyone = indica tutti i { $players } giocatori in ordine di turno
line-error-too-few-players = indica almeno due giocatori, ad esempio: Anna Bruno Carla (con le virgole, se un nome contiene spazi)
line-error-wrong-hand-size = hai indicato { $words }, ma hai in mano { $fewest }
line-error-impossible-hand = queste non possono essere le tue carte: una è scoperta, oppure le categorie non tornano
line-error-not-on-the-menu = { $text } non è nel menu
line-error-with = { $rest } con { $last }
