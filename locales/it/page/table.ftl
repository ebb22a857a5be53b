### What web/src/table says.

table-waiting-command =
    { $kind ->
        [undo] Annulla.
        [redo] Ripristina.
       *[skip] Nessuna ipotesi.
    }
table-waiting-answered = { $named }; { $refuter } ha mostrato una carta.
table-more-guesses =
    { $count ->
        [one] Mostrane un'altra
       *[other] Mostrane altre { $count }
    }
table-apply = Sì, correggi così
table-likely-slips = È una di queste sviste?
table-cannot-tell = Non lo so, continua lo stesso
table-conflicting = Gli eventi in conflitto
table-grid-stops = La griglia qui sotto si ferma prima dell'evento { $number }.
table-slip-rate = Quanto spesso qualcuno passa per sbaglio?
table-redo = Ripristina ciò che ho annullato
table-edit-setup = Cambia i giocatori o le regole
table-review = Analizza la partita
table-summary = Stampa o condividi la partita
table-export = Scarica il registro
table-play-on = Continua dopo la fine
table-leave = Esci, la partita è salvata
table-grid = Griglia
table-odds = Chance
table-board = Tabellone
table-story = Storia
table-kept = Tenuto per dopo: { $entry }
table-finish-entry = Finisci di annotare
table-skip = Salta turno
table-accuse = Accusa
table-undo = Annulla
table-rewind = Rivedi
table-back-to-now = Al presente
table-entry-options = Opzioni per l'evento { $number }
table-more-entries = Vai indietro per vedere gli altri eventi.
table-news = Che cosa dimostra l'ultimo evento
table-story-title = Che cosa è successo
table-edit-entry = Modifica
table-insert-entry = Aggiungi un evento prima
table-view-entry = Rivedi la griglia a quel punto
table-delete-entry = Elimina
table-entry = Evento { $number }
table-stale = Da aggiornare
table-stale-text = Nella griglia mancano ancora le tue ultime annotazioni.
table-past = Dopo l'evento { $at } di { $count }
table-nothing-yet = Non è ancora successo nulla.
table-conflict = Qualcosa non torna
table-conflict-text = Alcuni eventi non possono essere tutti veri.
table-conflict-link = Correggi
table-warning = Controlla un'annotazione
table-first = Per cominciare
table-first-text = Annota le carte che hai ricevuto.
table-teaching = I tuoi segni
table-teaching-text = Segna quello che ti dice ogni evento.
table-ask-advice = Consigliami
table-no-advice = Nessun consiglio
table-thinking = Un momento
table-why = Perché?
table-no-tips = Basta spiegazioni
table-tip =
    { $step ->
        [0] Tocca il pulsante grande ogni volta che qualcuno fa un'ipotesi. Se non ne fa, salta il suo turno.
        [1] Una spunta vuol dire "ce l'ha" e una croce "non ce l'ha". Tocca una casella per sapere il motivo.
       *[other] In alto leggi sempre che cosa fare. La freccia in basso annulla un errore.
    }
table-entry-tip = Tocca le carte nominate, poi chi ne ha mostrata una. L'ultimo tocco salva.
table-changed-meanwhile = Nel frattempo la partita è cambiata, quindi questo non è stato annotato. Se vale ancora, riprova.
table-still-behind = Il calcolo delle modifiche precedenti è ancora in corso. Riprova quando compaiono.
table-summary-title = Cluedo, { $time }
table-print = Stampa
table-share = Condividi
table-summary-sheet = La partita in un foglio
table-news-count =
    { $count ->
        [one] { $count } nuova certezza
       *[other] { $count } nuove certezze
    }.
