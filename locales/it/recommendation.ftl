### What to do, and why.

recommendation-no-room = Non puoi raggiungere nessuna stanza.
recommendation-nothing-to-learn = Non c'è altro da scoprire: nessuna ipotesi distingue una carta coperta da una che è nella busta.
recommendation-title-check = Prima un controllo
recommendation-title-gamble = Non è certo, ma conviene
recommendation-title-accuse-later = Accusa al tuo turno
recommendation-title-go-and-accuse = Vai ad accusare
recommendation-title-accuse = Accusa subito
recommendation-title-now = La tua mossa
recommendation-title-ending = Aspetta ad accusare
recommendation-title-later = La tua prossima mossa
recommendation-later = Al tuo turno, { $plan }
recommendation-check =
    { $asked ->
        [0] Fai un controllo prima di accusare.
        [1] Fai un secondo controllo prima di accusare: saranno al massimo tre.
       *[other] Fai un ultimo controllo prima di accusare.
    }
recommendation-make-for = Raggiungi { CARD($room, "the") }
recommendation-go-and-suggest = { $way } e fai questa ipotesi: { $crime }.
recommendation-suggest = Fai questa ipotesi: { $crime }.
recommendation-gamble = Tenta la sorte con questa accusa: { $cards }.
recommendation-go-and-gamble = { $way } e tenta la sorte con questa accusa: { $cards }.
recommendation-go-and-accuse =
    { $way } e { $is_proven ->
        [yes] fai questa accusa
       *[no] prova a indovinare
    }: { $cards }.
recommendation-on-the-way-to-accuse =
    { $way }, per poi { $is_proven ->
        [yes] fare questa accusa
       *[no] provare a indovinare
    }: { $cards }.
recommendation-accuse-now = Accusa subito: { $cards }.
recommendation-accuse = Fai questa accusa: { $cards }.
recommendation-guess = Prova a indovinare: { $cards }.
recommendation-look = Vai a guardare le carte coperte.
recommendation-end-turn = Termina il turno senza accusare.
recommendation-way-stay = Resta { CARD($room, "in") }
recommendation-way-passage = Prendi il passaggio segreto per { CARD($room, "the") }
recommendation-way-enter = Vai { CARD($room, "in") }
recommendation-way-step-out = Esci per poi rientrare { CARD($room, "in") }
recommendation-way-head-for = Vai verso { CARD($room, "the") }
recommendation-way-roll = Tira i dadi
recommendation-way-wait = Resta dove sei
recommendation-then-accuse = fai questa accusa: { $cards }.
recommendation-only-looks = Solo le carte coperte possono dirti di più.
recommendation-wins = Hai { $often } di vincere.
recommendation-no-guess = È meglio aspettare che tirare a indovinare.
recommendation-after-the-roll = Se il tiro lo permette, raggiungi { CARD($room, "the") }.
recommendation-boxed-in = Le altre pedine ti bloccano la strada.
recommendation-worth-the-walk = Conviene più di ogni stanza che puoi raggiungere ora.
recommendation-way-to-learn = È la strada per la stanza in cui scopri di più.
recommendation-earns-a-look = Se nessuno può mostrare una carta, puoi guardarne una coperta.
recommendation-nothing-to-test = Nessun avversario può mostrare una carta che potrebbe essere nella busta.
recommendation-sure-proof = Qualunque sia la risposta, la soluzione sarà certa.
recommendation-likely-proof = È probabile che dopo la risposta la soluzione sia certa.
recommendation-own-cards = Hai tu { CARD($cards, "the") }, quindi qualunque carta ti mostrino è una novità.
recommendation-tests = Così verifichi se la busta contiene { CARD($cards, "the") }.
recommendation-proven-unless = La soluzione è certa, a meno di una svista (rischio: { $risk }).
recommendation-proven = La soluzione è certa.
recommendation-tries-always-win = Con i tentativi che ti restano, puoi trovare la soluzione in ogni caso.
recommendation-tries-win = Probabilità di vincere, se usi bene i tentativi: { $chance }.
recommendation-guess-is-right = Probabilità che questo tentativo sia giusto: { $right }.
recommendation-guess-because = È una supposizione: { $hunch }.
recommendation-just-a-guess = È una supposizione.
recommendation-gamble-wins = Hai { $often } di vincere (se aspetti: { $waiting }).
recommendation-hunch-showed-instead = { $name } ti ha mostrato { CARD($shown, "the") } e non { CARD($it, "the") }
recommendation-hunch-showed = { $name } ha scelto di mostrarti { CARD($shown, "the") }
recommendation-hunch-asked =
    { $times ->
        [1] { $name } ha nominato { CARD($it, "the") }
       *[other] { $name } ha nominato { SPELLED($times) } volte { CARD($it, "the") }
    }
recommendation-hunch-asked-instead = { $name } ha nominato { CARD($instead, "the") } e non { CARD($it, "the") }
recommendation-next-turn = Per ora, la tua prossima ipotesi sarebbe questa: { $crime }.
