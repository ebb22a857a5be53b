### What web/src/together says.

together-cover = Nascondi le carte
together-seats = Sostituisci qualcuno con il computer
together-show-table = Mostra il tavolo su uno schermo grande
together-other-code = Scrivi un altro codice
together-pass-to = Passa il telefono a { $name }
together-free-seat = Libera il posto
together-who-plays = Chi gioca al posto { $number }
together-away = non in linea
together-person = Una persona
together-type-the-code = Scrivi le sei lettere del codice del tavolo.
together-code-field = Qualcuno ha aperto un tavolo? Scrivi il codice.
together-join = Entra
together-any-suspect = Uno qualsiasi
together-name-of = Il nome del giocatore { $number }
together-suspect-of = Il sospettato del giocatore { $number }
together-help-of = L'aiuto per il giocatore { $number }
together-seat = Giocatore { $number }
together-own-phones = Ognuno il suo
together-own-phones-about = Gli altri entrano con un codice.
together-one-phone = Uno per tutti
together-one-phone-about = Ve lo passate a turno.
together-needs-server = Qui vi passate un solo telefono. Per giocare ognuno sul suo, avvia clue serve --lan su un computer.
together-or-open = Oppure apri un tavolo
together-which-phones = Con quali telefoni giocate?
together-players = Quanti giocatori in tutto?
together-open = Apri il tavolo
together-most-help = Quanto aiuto si può avere al massimo?
together-local-only = Solo questo computer può raggiungere il tavolo. Per usare i telefoni, ferma clue serve e riavvialo come clue serve --lan. Ritroverai il tavolo com'è.
together-qr = Il link come codice QR
together-how-to-join = Inquadra l'immagine con la fotocamera del telefono. Oppure apri { $page }, tocca Gioca in compagnia e scrivi queste lettere.
together-move-seat = Continua su un altro dispositivo
together-move-seat-about = Apri questo link sull'altro dispositivo. Tienilo per te: chi ce l'ha può vedere le tue carte e giocare al posto tuo.
together-i-am = Sono { $name }
together-look-at-own = Qualcun altro vuole vedere le sue carte
together-play-too = Giochi su questo dispositivo?
together-your-name = Come ti chiami?
together-or-watch = Tutti vedono quanto aiuto hai. Uno schermo che non prende posto mostra il tavolo a tutti, senza le carte di nessuno.
together-seats-left =
    Per cominciare { $count ->
        [one] manca ancora un giocatore
       *[other] mancano ancora { $count } giocatori
    }.
together-name-first = Prima scrivi il tuo nome.
together-table = Tavolo { $code }
together-take-seat = Prendi posto
together-lost = La connessione è caduta. Quando torna, la partita riprende da sola.
