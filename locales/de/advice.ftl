### What the advice rests on, and which card to show.

advice-choices = Deine Möglichkeiten, nach Gewinnchance
advice-suggestions = Was du verdächtigen kannst, nach Gewinnchance
advice-next-suggestions = Was du im nächsten Zug verdächtigen kannst, nach Gewinnchance
advice-telling-suggestions = Was du verdächtigen kannst, das Aufschlussreichste zuerst
# Headings over two columns of figures, which end at the 6th and the 14th letter.
advice-envelopes = { " " }exakt Tendenz  Umschläge
# Headings over two columns of figures, which end at the 5th and the 13th letter.
advice-exact-and-likely = exakt Tendenz (nach der Spielweise vermutet)
advice-rivals = Gegner (Vermutungen)
advice-more = Mit --details siehst du die anderen Möglichkeiten und die Zahlen.
advice-not-yet = Klage noch nicht an.
advice-either-way = Was jemand wählt, verrät auch etwas über die anderen Karten auf der Hand. Die Chance kann deshalb steigen oder sinken.
advice-no-hunch = Keine einzelne Entscheidung eines Gegners hat viel daran geändert.
advice-unusual-answers = Die Empfehlungen und die Computergegner sind für Partien gemacht, in denen reihum geantwortet wird, bis jemand eine Karte zeigt, oder in denen alle antworten. Diese Regeln sind anders, deshalb können sie danebenliegen. Der Notizblock und die exakten Chancen stimmen trotzdem.
advice-proven-out = Es ist bewiesen, dass { CARD($card, "nom") } nicht im Umschlag ist.
advice-proven-in = Es ist bewiesen, dass { CARD($card, "nom") } im Umschlag ist.
advice-likely-chance = In { $exact } der möglichen Verteilungen ist { CARD($card, "nom") } im Umschlag. So wie die anderen gespielt haben, liegt die Chance vermutlich bei { $likely }.
advice-shift =
    { $hunch }. Das { $rises ->
        [yes] erhöht
       *[no] senkt
    } die Chance um { $points ->
        [one] { $points } Prozentpunkt
       *[other] { $points } Prozentpunkte
    }.
advice-so-many-more =
    und noch { $count }, { $is_tie ->
        [yes] höchstens ebenso wahrscheinlich
       *[no] weniger wahrscheinlich
    }
advice-more-left-out =
    und weitere, { $is_tie ->
        [yes] höchstens ebenso wahrscheinlich
       *[no] weniger wahrscheinlich
    }
advice-rival-is-close = { $name } gewinnt { $often } im nächsten Zug.
advice-rival-is-far = { $name } ist noch nicht nah dran.
advice-rival-habits = { $name } { $habits }, wie es scheint.
advice-show = Zeig { CARD($card, "acc") }, denn { $reason }.
advice-pass = Du hast keine dieser Karten, also passt du.
advice-hand-unknown = Trag deine Karten ein, dann erfährst du, welche du zeigen solltest.
advice-show-only-one = du hast von den genannten Karten nur diese
advice-show-seen = { $name } hat diese Karte schon gesehen
advice-show-largest = es gibt { $size } { $cards }, da verrät eine davon am wenigsten
advice-show-again = du hast diese Karte schon { $names } gezeigt
advice-show-any = keine andere Karte wäre besser
advice-seen-known = { CARD($cards, "acc") }
advice-seen-one-of = entweder { CARD($cards, "acc") }
advice-seen-both = { $first } und außerdem { $second }
advice-seen = { $name } hat von deinen Karten { $cards } gesehen.
advice-seen-none = { $name } hat noch keine deiner Karten gesehen.
advice-habit-careless = nennt wahllos Karten
advice-habit-forgets = nennt schon gezeigte Karten
advice-habit-repeats = nennt dieselbe Karte mehrmals
advice-habit-crosses-off = streicht nur gezeigte Karten ab
advice-habit-presses = fragt erneut nach nie gezeigten Karten
advice-habit-never-own = nennt nie eigene Karten
advice-habit-bluffs = blufft mit eigenen Karten
advice-habit-deduces = verfolgt die Züge der anderen
