### A game that is played.

play-help =
    Rispondi con un numero o un nome: bastano le prime lettere. In ogni momento:
      aiutino       cosa fare ora, e perché   dettagli   altre scelte e probabilità
      perché CARTA  i motivi di ciò che si sa su una carta
      taccuino      il tuo taccuino           griglia    chi ha cosa, e probabilità
      mappa         dove sei                  storia     cosa è successo finora
      indietro      lascia un menu            esci       smetti; la partita si salva
    Puoi anche scrivere tutta la mossa su una riga: ipotizza plum corda
    { "" }
play-any-character = Scrivi un numero o un nome, oppure esci. Un personaggio vale l'altro.
play-character-prompt = Il tuo personaggio
play-move-prompt = La tua mossa
play-show-prompt = Mostra
play-where-prompt = Dove vai
play-no-hints = Questa partita si gioca senza aiutini.
play-no-match = Niente da fare: nessuno ha potuto mostrarti una carta.
play-you-are-out = L'accusa è sbagliata. Sei fuori, e d'ora in poi puoi solo mostrare le carte.
play-time-to-guess = Con le ipotesi non c'è altro da scoprire. È ora di provare a indovinare, in Cantina.
play-checklist = Taccuino: è nella busta?
play-checklist-key = * dedotto dal programma   % probabilità esatta
play-cellar-adjoins = La Cantina confina con tutte le stanze.
play-title = Cluedo, con le regole { $rules }
play-aim-race = Fai ipotesi per escludere le carte, e accusa prima degli altri.
play-aim-tries =
    Hai { $count ->
        [one] { $count } tentativo
       *[other] { $count } tentativi
    }.
play-aim-solo = Gira per la casa e fai ipotesi per escludere le carte, poi scendi in Cantina a risolvere il caso.
play-aim-one-try = Se sbagli l'accusa, sei fuori.
play-company = Tu sei { $name }. Giochi con { $others }. Le tue carte: { $hand }.
play-face-up = Carte scoperte: { $cards }.
play-starts-by-roll =
    { $is_me ->
        [yes] Cominci tu, che hai
       *[no] Comincia { $name }, che ha
    } fatto il tiro più alto.
play-starts =
    { $is_me ->
        [yes] Cominci tu
       *[no] Comincia { $name }
    }.
play-player-name = Giocatore { $seat }
play-game-number = Questa è la partita { $seed } (vedi --seed). Puoi scrivere aiuto in ogni momento.
play-menu-leads-to = { $item } per { CARD($room, "the") }
play-menu-ends-turn = { $item } il turno (Invio)
play-menu-elsewhere = { $item } (in Cantina)
play-menu-not-now = { $item } (non in questo turno)
play-menu-in-reach = { $item } (ci arrivi)
play-menu-steps =
    { $item } ({ $steps ->
        [one] { $steps } passo
       *[other] { $steps } passi
    })
play-pick-a-room =
    { $thrown ->
        [0] Scegli dove andare. I dadi si tirano quando parti.
       *[other] Hai fatto { $thrown }. Scegli verso quale stanza andare.
    }
play-next-walk-on = Tira i dadi per proseguire.
play-next-suggest-or-move = Fai un'ipotesi qui, oppure spostati.
play-next-suggest = Fai la tua ipotesi.
play-next-guess = Prova a indovinare, oppure spostati.
play-next-roll-or-passage = Tira i dadi, oppure prendi il passaggio segreto.
play-next-roll = Tira i dadi.
play-next-end-or-accuse = Termina il turno, oppure accusa.
play-next-end = Termina il turno.
play-not-a-move = { $word } non è nel menu; scrivi aiuto per gli altri comandi.
play-which-to-show = { $name } fa un'ipotesi: { $cards }. Quale carta mostri?
play-your-turn = Tocca a te.
play-tries-left =
    { $count ->
        [one] Ti resta { $count } tentativo
       *[other] Ti restano { $count } tentativi
    }.
play-you-are-here = { $marked } indica dove sei.
play-you-are-bound = { $marked } indica dove stai andando.
play-cards-lying = Ci sono carte coperte qui: { $names }.
play-rival-is = { $name } è { $place }.
play-you-accuse = La tua accusa: { $cards }.
play-you-suggest = La tua ipotesi: { $cards }.
play-rolls =
    { $is_me ->
        [yes] Tiri e fai
       *[no] { $name } tira e fa
    } { $total }.
play-you-walked = Ora sei { $place }.
play-walked = { $name } ora è { $place }.
play-boxed-in =
    { $is_me ->
        [yes] Hai
       *[no] { $name } ha
    } la strada bloccata.
play-takes-passage =
    { $is_me ->
        [yes] Prendi
       *[no] { $name } prende
    } il passaggio segreto per { CARD($room, "the") }.
play-is-called =
    { $is_me ->
        [yes] L'ipotesi ti porta
       *[no] L'ipotesi porta { $name }
    } { CARD($room, "in") }.
play-leaves-doorway =
    { $is_me ->
        [yes] Liberi la porta ed entri
       *[no] { $name } libera la porta ed entra
    } { CARD($room, "in") }.
play-forfeits = { $name } perde a tavolino ed è fuori: { $cause }.
play-shows-you = { $name } ti mostra { CARD($card, "the") }. Sul taccuino ora c'è un No.
play-passes = { $name } non ha carte da mostrare.
play-yes = Sì
play-no = No
play-feedback = { $card }: { $answer }, segnato sul tuo taccuino.
play-look = Guardi una carta coperta: è { CARD($card, "the") }.
play-you-win = Hai vinto!
play-you-are-left = Hai vinto, perché tutti gli altri sono fuori!
play-rival-wins = Hai perso: { $name } ha risolto il caso.
play-rival-is-left = Hai perso: in gioco resta solo { $name }.
play-last-try = Hai perso: era il tuo ultimo tentativo.
play-score =
    Ci hai messo { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }. Con le stesse carte, l'esperto ce ne mette { $par }.
play-crime = Ecco la soluzione: { CARD($who, "the") }, con { CARD($what, "the") }, { CARD($place, "in") }.
play-crime-of-cards = Ecco la soluzione: { $cards }.
play-it-was-you = Ebbene sì, l'assassino eri proprio tu.
