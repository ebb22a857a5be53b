### What web/src/keeping says.

keeping-not-utf8 = La riga { $line } non è in UTF-8. Apri il file nel tuo editor e salvalo in UTF-8.
keeping-selected = Il testo è selezionato. Copialo da lì.
keeping-copied = Copiato.
keeping-later-backup = Questo backup viene da una versione più recente della pagina. Non è stato recuperato nulla.
keeping-damaged-backup = Questo backup è danneggiato o incompleto. Non è stato recuperato nulla.
keeping-nothing-new = Tutto il contenuto di questo backup è già qui.
keeping-restored =
    Dal backup hai recuperato { $games ->
        [one] { $games } partita
       *[other] { $games } partite
    }, { $decks ->
        [one] { $decks } mazzo
       *[other] { $decks } mazzi
    } e { $groups ->
        [one] { $groups } gruppo
       *[other] { $groups } gruppi
    }.
keeping-already-here = Questa partita c'era già.
keeping-too-large = Questo file supera il limite di { $most } MiB.
keeping-open-file = Apri un file
keeping-install-title = Aggiungi Cluedo alla schermata Home
keeping-install-why = Safari cancella le tue partite dopo sette giorni senza visite. Sulla schermata Home restano salvate.
keeping-install-copy = Copia le partite che hai qui, con il pulsante qui sotto.
keeping-install-share = In Safari tocca Condividi, poi Aggiungi alla schermata Home.
keeping-install-open = Apri Cluedo dalla sua nuova icona.
keeping-install-paste = Lì tocca Importa le partite da Safari.
keeping-my-games = Le mie partite
keeping-stay = Continua in Safari
keeping-copy-games = Copia le partite
keeping-bring-games = Importa le partite da Safari
keeping-paste-how = Apri Cluedo in Safari e tocca Le tue partite, poi Aggiungi Cluedo alla schermata Home, poi Copia le partite. Infine incollale qui.
keeping-paste-here = Incolla qui
keeping-back-up = Fai un backup di tutto
keeping-at-risk =
    { $count ->
        [one] Una partita finita è salvata
       *[other] { $count } partite finite sono salvate
    } solo in questo browser, che un giorno potrebbe cancellare i suoi dati.
keeping-not-now = Non ora
keeping-not-a-game = Questo file non è una partita o un backup di Cluedo che si possa aprire. { $cause }
keeping-work-restored = Hai recuperato il lavoro fatto nelle lezioni.
