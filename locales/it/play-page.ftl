### A game that is played, as the page tells it.

play-page-opponent =
    { $bot ->
        [forgetful] Smemorato
        [stubborn] Testardo
        [person] Umano
        [gambler] Temerario
        [logic] Logico
        [focused] Acuto
        [expert] Esperto
       *[other] { $bot }
    }
play-page-about-opponent =
    { $bot ->
        [forgetful] perde il conto delle carte
        [stubborn] si fissa su un'idea
        [person] gioca come una persona
        [gambler] tenta presto la sorte
        [logic] nota tutto
        [focused] fa domande mirate
       *[expert] studia come giochi
    }
play-page-show-a-card = Mostra una carta
play-page-your-turn = Tocca a te
play-page-turn-of = Tocca a { $name }
play-page-out = Sei fuori: puoi solo mostrare le carte.
play-page-seat-yours = Tu
play-page-seat-idle = Risponde soltanto
play-page-seat-out = fuori
play-page-way-enter = Entra { CARD($room, "in") }
play-page-way-wait = Fermati vicino { CARD($room, "to") }, per entrarci in un altro turno
play-page-way-head-for =
    Vai verso { CARD($room, "the") }, a { $steps ->
        [one] { $steps } passo
       *[other] { $steps } passi
    } da qui
play-page-dealt = Hai ricevuto { CARD($cards, "the") }.
play-page-partly-right = L'accusa era sbagliata, tranne che per { CARD($cards, "the") }.
play-page-outcome =
    L'accusa era { $correct ->
        [yes] giusta
       *[no] sbagliata
    }.
play-page-you-accused = Hai accusato { $crime }.
play-page-you-moved = Hai raggiunto { CARD($room, "the") }.
play-page-stopped =
    { $is_me ->
        [yes] La tua pedina
       *[no] La pedina di { $name }
    } si è fermata in corridoio.
play-page-suggested =
    { $is_me ->
        [yes] Hai
       *[no] { $name } ha
    } ipotizzato { $crime }.
play-page-you-showed = Hai mostrato { CARD($card, "the") }.
play-page-showed-you = { $name } ti ha mostrato { CARD($card, "the") }.
play-page-showed-a-card = { $name } ha mostrato una carta.
play-page-nobody-showed =
    { $is_new ->
        [yes] Nessuno aveva una carta nuova da mostrare.
       *[no] Nessuno ha potuto mostrare una carta.
    }
# It stands among the names of play-page-passed, as a subject.
play-page-you = tu
play-page-passed =
    { $has_me ->
        [yes] { $count ->
            [one] Hai
           *[other] { $names } avete
        }
       *[no] { $names } { $count ->
            [one] ha
           *[other] hanno
        }
    } passato.
play-page-knew-all =
    Quello che { $is_me ->
        [yes] avevi
       *[no] { $name } aveva
    } visto bastava a dimostrare ogni carta.
play-page-knew-some =
    { $is_me ->
        [yes] Hai
       *[no] { $name } ha
    } tentato la sorte: niente dimostrava ancora che la busta contenesse { CARD($cards, "the") }.
play-page-knew-title =
    Come { $is_me ->
        [yes] l'hai capito
       *[no] l'ha capito { $name }
    }
play-page-how-walk = Al tuo turno, tira i dadi e raggiungi una stanza. Lì fai un'ipotesi con carte che potrebbero essere nella busta, e devi nominare la stanza in cui ti trovi.
play-page-how-suggest = Al tuo turno, fai un'ipotesi con carte che potrebbero essere nella busta.
play-page-how-first-shows = Il primo giocatore che ne ha una la mostra solo a te. Quindi quella carta non è nella busta.
play-page-how-all-show = Ogni giocatore che ne ha una la mostra solo a te. Quindi quella carta non è nella busta.
play-page-how-shown-once = Ogni carta si mostra una volta sola, quindi chi passa potrebbe averne una che hai già visto.
play-page-how-face-down =
    { $count ->
        [one] Una carta non viene distribuita e resta coperta.
       *[other] Le { $count } carte non distribuite restano coperte.
    } Quindi una carta che nessuno mostra potrebbe essere lì, e non nella busta.
play-page-how-guess =
    Quando te la senti, scendi in Cantina e prova a indovinare. Hai { $count ->
        [one] { $count } tentativo
       *[other] { $count } tentativi
    }.
play-page-how-accuse = Quando pensi di avere la soluzione, accusa. Se l'accusa è giusta vinci, se è sbagliata sei fuori.
play-page-how-accuse-again = Quando pensi di avere la soluzione, accusa. Hai { $count } tentativi.
play-page-how-aim = Nella busta è nascosta una carta di ogni categoria. Scopri quali sono.
play-page-how-cellar-odds = Anche giocando al meglio si vince solo una partita su due.
play-page-how-feedback = Dopo ogni tentativo scopri quali carte erano giuste.
play-page-is-choosing = { $name } ha una carta da mostrare.
play-page-to-move = Tutti aspettano { $name }.
