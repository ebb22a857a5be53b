### Faults of set-ups, events, commands and moves.

game-error-undealt =
    { $audience ->
        [file] "undealt" vale { $count }
       *[other] le carte coperte sarebbero { $count }
    }
game-error-not-classic = l'edizione { $name } non ha le carte classiche
game-error-no-categories = un'edizione deve avere almeno una categoria
game-error-empty-category = la categoria { $name } non ha carte
game-error-unclear-roles = un mazzo che indica i ruoli deve avere una categoria "rooms" e al massimo una "suspects"
game-error-no-players = per una partita serve almeno un giocatore
game-error-reserved-name-on-page = { $name } non può essere il nome di un giocatore, perché indica un posto per le carte
game-error-reserved-name = { $name } non può essere il nome di un giocatore: "{ $key }" indica un posto per le carte
game-error-too-few-hidden =
    tolte quelle scoperte, la categoria { $category } ha { $hidden }, ma { $needed ->
        [1] alla busta ne serve
       *[other] alla busta e ai giocatori ne servono
    } { $needed }
game-error-hand-is-one-of-each = il numero di carte di { $player } è { $given }, ma con queste regole se ne hanno in mano { $size }
game-error-undealt-is-fixed = { $undealt }, ma con queste regole le carte non distribuite sono { $rest }
game-error-too-many-undealt = { $undealt }, ma le carte da distribuire sono solo { $hidden }
game-error-sizes-too-large = le carte in mano sono { $given } in tutto, ma se ne distribuiscono { $dealt }
game-error-sizes-too-small =
    le carte in mano sono { $given } in tutto, ma se ne distribuiscono { $dealt }; { $audience ->
        [file] elenca le altre sotto "face_up" o "undealt"
        [prompt] le altre sono carte in più (spare)
       *[page] indica le altre in Regole e carte in più
    }
game-error-too-few-characters = questo mazzo ha troppo pochi personaggi per una partita con le regole { $rules }
game-error-table-size = con questa edizione le regole { $rules } sono per { $sizes } giocatori, non per { $players }
game-error-deck-too-small = questo mazzo è troppo piccolo per le regole { $rules }
game-error-one-seat-only = le regole { $rules } prevedono un solo posto, non { $seats }
game-error-no-board = l'edizione { $deck } non ha un tabellone, perché vi manca la stanza { $room }; si può giocare con le regole speed o all-show, oppure su una tua mappa
game-error-board-unknown = non si può giocare su un tabellone sconosciuto; forniscine una mappa
game-error-needs-board = un regolamento con tabellone
game-error-needs-centre = una mappa che abbia al centro una stanza senza carta
game-error-needs-other-rules = un altro regolamento
game-error-unplayable = una partita con "{ $rule }: { $value }" richiede { $needed }
game-error-not-a-pawn = la carta { $card } non è un sospettato, quindi non è una pedina
game-error-two-go-first = può cominciare un solo giocatore
game-error-pawn-twice = due giocatori hanno la pedina { $card }
game-error-not-a-rate = { $text } non è una frequenza di sviste; indica una probabilità da 0 a 0.5, come 0.02 o 2%
game-error-player-is-gone = nomina { $name }, che non sarebbe più al tavolo
game-error-dealt-by-rules = in questa partita la distribuzione è fissata dalle regole, quindi non si indicano né il numero di carte in mano né le carte in più
game-error-foreign = contiene una carta o un giocatore che non fa parte di questa partita
game-error-not-one-of-each = serve una carta per categoria, ma qui risulta: { $tallies }
game-error-role-shown = mostrata
game-error-role-exempt = non mostrabile
game-error-role-right = giusta
game-error-not-named = la carta { $role }, { $card }, non è tra quelle nominate ({ $named })
game-error-no-answer-in-file = non è annotata nessuna risposta: indica "refuted_by" (un nome, oppure null se nessuno ha potuto mostrare una carta) o elenca le "responses"
game-error-no-answer = non è annotata nessuna risposta: almeno un giocatore deve essere stato interpellato
game-error-no-cards = serve almeno una carta
game-error-missed-and-named = la categoria { $category } risulta sfuggita, ma ne è nominata una carta
game-error-question-misses = solo un'ipotesi può avere carte "missed"
game-error-gave-no-answer = lì { $name } non ha risposto, quindi la risposta non può essere né in dubbio né confermata
game-error-doubtful-and-confirmed = la risposta di { $name } è sia in dubbio sia confermata
game-error-peeks-at-own-hand = { $name } non può sbirciare le proprie carte
game-error-not-a-spot = qui ci vuole una stanza, oppure [riga, colonna]
game-error-answered-and-unheard = ha una risposta, quindi non può essere anche "unheard"
game-error-two-kinds-of-answer = indica "refuted_by" oppure "responses", non entrambi
game-error-shown-by-nobody = la carta { $card } è "shown", ma "refuted_by" non dice chi l'ha mostrata
game-error-nobody-in-quotes = { $text } non è un giocatore; se nessuno ha potuto mostrare una carta, scrivi null senza virgolette
game-error-card-without-show = "showed" è false, ma in "card" c'è { $card }
game-error-own-suggestion = { $name } non può smentire la propria ipotesi, né rispondervi
game-error-answers-twice = { $name } risponde due volte
game-error-all-exempt = { $name } ha mostrato una carta, ma nessuna di quelle nominate è mostrabile
game-error-exempt-and-shown = la carta { $card } risulta mostrata, ma non è mostrabile
game-error-shown-twice = la carta { $card } è mostrata da due giocatori
game-error-hand-size = l'elenco contiene { $words }, ma { $player } ne ha in mano { $size }
game-error-feedback-disagrees =
    "correct" è { $correct ->
        [yes] true
       *[no] false
    }, ma le carte "right" sono { $right } su { $all }
game-error-feedback-disagrees-typed =
    l'accusa era { $correct ->
        [yes] giusta
       *[no] sbagliata
    }, ma le carte giuste erano { $right } su { $all }
game-error-none-named =
    { $category ->
        [suspect] nessun sospettato
        [weapon] nessuna arma
        [room] nessuna stanza
        [item] nessun oggetto
        [location] nessun luogo
        [planet] nessun pianeta
        [ship] nessuna nave
       *[other] nessuna carta { $category }
    }
game-error-no-such-event = l'evento { $number } non esiste: il registro ne ha { $count }
game-error-no-such-puzzle = un enigma ha un livello da 1 a 4, e un numero intero come seme
game-error-nothing-to-undo = non c'è niente da annullare
game-error-nothing-to-redo = non c'è niente da ripristinare
game-error-no-conflict-at-prompt = non c'è nessun conflitto da risolvere; per cambiare gli eventi precedenti usa edit e delete
game-error-no-conflict = non c'è nessun conflitto da risolvere
game-error-too-large-to-audit = questa partita è troppo grande per cercare le sviste
game-error-nothing-to-check-on-page = quell'annotazione non è in discussione
game-error-nothing-to-check = quell'annotazione non è in discussione; audit elenca quelle che lo sono, e si risponde così: conferma 5 cat
game-error-nothing-to-doubt = per { $words } non restano risposte da mettere in dubbio; correggi o elimina un evento
game-error-has-no-answers = l'evento { $number } non è né un'ipotesi né una domanda, quindi non ha risposte
game-error-no-such-repair = non è nessuna delle supposizioni sulla svista
game-error-needs-repair-on-page = prima risolvi il conflitto
game-error-needs-repair = prima va corretto il registro, perché { $cause }
game-error-no-viewer-in-file = i consigli sono per un giocatore: indica il tuo sotto "me" nel registro
game-error-no-viewer = in questa partita stai a guardare, quindi non ci sono consigli
game-error-show-to-self = una carta si mostra a chi ha fatto l'ipotesi, non a te
game-error-nothing-to-show = non risulta che tu abbia una di quelle carte
game-error-no-board-to-measure = i percorsi sul tabellone di questa edizione non sono noti; indica invece le stanze che puoi raggiungere
game-error-no-board-to-draw = questa partita non ha un tabellone a caselle da disegnare
game-error-place-unknown =
    il registro non dice dove sei; { $audience ->
        [file] aggiungi --from con una stanza, start o RIGA,COLONNA
        [prompt] aggiungi una stanza, start o RIGA,COLONNA, ad esempio: tiro 8 from studio
       *[page] tocca sul tabellone il punto in cui sei
    }
game-error-pawn-unknown =
    la tua casella di partenza dipende dalla tua pedina; { $audience ->
        [file] dai al tuo giocatore un "pawn" nel registro
        [prompt] prima indicala, ad esempio: pawn plum
       *[page] sceglila nelle impostazioni
    }
game-error-no-start-square = su questo tabellone la tua pedina non ha una casella di partenza
game-error-no-squares = questo tabellone non ha caselle; indica una stanza
game-error-not-on-the-board = nessuna pedina può stare alla riga { $row }, colonna { $column }; si conta da 0, partendo in alto a sinistra
game-error-square-taken = { $name } è alla riga { $row }, colonna { $column }, e due pedine non possono stare sulla stessa casella; se quella pedina si è spostata, annota prima la sua mossa
game-error-truth-cannot-be = nessuna distribuzione corrisponde alle carte vere indicate: ogni mano deve essere completa, nessuna carta può stare in due posti e la busta ne ha una per categoria
game-error-one-card-wanted = indica una sola carta
game-error-work-ran-out = il calcolo si è fermato prima di trovare il primo evento impossibile
game-error-impossible = l'evento { $at } è impossibile, perché contraddice { $others }
game-error-game-is-over = La partita è finita.
game-error-game-has-moved-on = Dopo quella scelta la partita è andata avanti.
game-error-must-show = Mostra { CARD($cards, "the") }.
game-error-nobody-asked = Nessuno ha chiesto di vedere una carta.
game-error-refused = Ora le regole non lo permettono.
game-error-no-passage = Qui non c'è un passaggio segreto.
game-error-table-asks-the-impossible = La tabella delle regole chiede qualcosa che questa azione non può fare.
game-error-no-way-from-square = Da questa casella non puoi andare lì.
game-error-no-way-from = Non puoi andare lì { CARD($place, "from") }.
game-error-nowhere-to-walk = Non puoi andare da nessuna parte.
game-error-wrong-room = L'ipotesi deve nominare la stanza in cui ti trovi.
game-error-accuse-in-a-room = Puoi accusare solo in una stanza.
game-error-accuse-in-centre = Puoi accusare solo { CARD($name, "in") }.
game-error-contest-size = una partita ha da 2 a 6 giocatori
game-error-reset-first = qui ci vuole "reset" o "done"
game-error-bot-holds-none = il bot non ha nessuna di queste carte
game-error-no-such-message = non è un messaggio del protocollo
game-error-no-deal-fits = nessuna distribuzione è compatibile con questa mano
game-error-not-a-seat = { $word } non è un posto da 0 a { $last }
game-error-not-a-card = { $word } non è una carta
