### What is proven, and the odds.

position-cards-held = Kartenzahl
position-yes = JA
position-face-up = liegt offen
position-proven = bewiesen
position-top-envelopes = Umschläge mit den besten exakten Chancen
position-top-estimates = Umschläge mit den besten geschätzten Chancen
position-more-tied = und weitere, gleichauf mit dem letzten
position-more-behind = und weitere mit kleinerer Chance
position-nothing-new = Es ist nichts Neues bewiesen.
position-grid-key =
    JA hat sicher   - hat sicher nicht   { $is_exact ->
        [yes] % exakter Anteil der Verteilungen
       *[no] ~% geschätzter Anteil der Verteilungen
    }
# It follows "aus der Sicht von".
position-spectator = Zuschauern
position-heading =
    Nach { $count ->
        [one] { $count } Ereignis
       *[other] { $count } Ereignissen
    }, aus der Sicht von { $name }: { $deals }.
position-deals-uncounted = zu viele Verteilungen, um sie zu zählen
position-one-deal = 1 Verteilung ist möglich
position-deals-rounded = rund { $whole },{ $fraction } x 10^{ $power } Verteilungen sind möglich
position-deals = { $count } Verteilungen sind möglich
position-estimated = Die Chancen sind aus Stichproben geschätzt und auf etwa { $points } Prozentpunkte genau (mit 95{ "\u00A0" }% Sicherheit). Jedes Ja und jedes Nein ist trotzdem bewiesen.
position-incomplete =
    Die Checkliste ist unvollständig: Die Rechenzeit hat für { $count ->
        [one] { $count } offenes Kästchen nicht gereicht, das sich vielleicht beweisen ließe
       *[other] { $count } offene Kästchen nicht gereicht, die sich vielleicht beweisen ließen
    }.
position-nothing-else = { $name } hat sonst nichts.
position-no-longer = Nicht mehr bewiesen: { $finding }
position-headline-over = Die Partie ist aus
position-headline-out = Du bist ausgeschieden
position-headline-proven = Die Lösung ist bewiesen
position-headline-open = Noch nicht bewiesen
position-won-with = { $name } hat gewonnen. Die Lösung war: { $cards }.
position-out = Deine Anklage war falsch, deshalb darfst du nicht mehr anklagen.
position-proven-to-be = Die Lösung ist bewiesen: { $cards }.
position-verdict-proven = Das Protokoll beweist, was im Umschlag ist: { $detail }
position-verdict-open = Die ganze Lösung ist noch nicht bewiesen.
position-last-left = { $name } hat gewonnen, weil alle anderen ausgeschieden sind.
position-out-of-tries = Niemand hat gewonnen, und es ist keine Anklage mehr übrig.
position-draw = Die Partie kann nicht weitergehen und endet unentschieden.
position-envelope-has = Der Umschlag enthält { CARD($cards, "acc") }.
position-still-possible = Noch möglich: { $counts }.
