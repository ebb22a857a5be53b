### What web/src/play says.

play-seats = I giocatori
play-last-named = Le ultime carte nominate
play-sealed = La soluzione è nella busta.
play-my-cards = Le tue carte
play-you-look = Guardi una carta coperta
play-not-in-envelope =
    Quindi non { $count ->
        [one] è
       *[other] sono
    } nella busta.
play-hands = Chi aveva quali carte
play-hints-taken =
    Per i tuoi segni hai usato { $count ->
        [one] { $count } aiutino
       *[other] { $count } aiutini
    }.
play-feed = Che cosa è appena successo
play-slow = Lenta
play-normal = Normale
play-quick = Rapida
play-pace = A che velocità giocano gli altri?
play-how-to-play = Come si gioca
play-share = Condividi questa partita
play-download = Scarica la partita salvata
play-you-are = Tu sei { $me }.
play-begin = Giochiamo
play-share-about = Questa è la distribuzione { $seed }. Chi apre il link avrà il tuo posto e le tue carte.
play-table = Tavolo
play-noted = Capito
play-skip-ahead = Salta avanti
play-go-on = Continua
play-show = Mostra una carta
play-roll = Tira i dadi
play-go = Scegli la stanza
play-suggest = Ipotizza
play-end = Termina il turno
play-guess = Indovina
play-rematch = Gioca ancora
play-result = Il risultato
play-stay = Resta e ipotizza
play-passage = Passaggio segreto: { $room }
play-hint = Aiutino
play-naming-key = Una carta barrata non è nella busta. Un puntino indica le tue.
play-follow = Fai così
play-if-wrong = Se sbagli, sei fuori.
play-where-to = Dove vuoi andare?
play-help-hints = Griglia e aiutini
play-help-grid = Solo griglia
play-help-pencil = Solo matita
play-other-rules = Questo mazzo richiede altre regole, quindi ora la modalità è { $rules }.
play-unplayable = Con questo mazzo non si può giocare.
play-bad-seed = Il numero di una distribuzione deve essere intero.
play-rival = Avversario { $number }
play-players = Quanti giocatori, contando anche te?
play-linked-deck = Il mazzo di questa distribuzione
play-deck = Con quali carte?
play-game = Quale modalità?
play-more = Altre carte, o una distribuzione precisa
play-seed = Il numero della distribuzione
play-any-seed = A caso
play-deal = Dai le carte
play-damaged-link = Questo link è danneggiato o incompleto. Fattelo rimandare.
play-link = Il link
play-copy-link = Copia il link
play-face-up = Scoperte, visibili a tutti
play-shows-you = { $holder } ti mostra
play-help = Quanto aiuto vuoi?
