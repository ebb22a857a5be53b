### The steps of a proof, in the game's own words.

argument-by-exclusion = Jede Karte ist nur an einem Platz. Das heißt, { $fact }.
argument-search-proves = Es sind zu viele Fälle, um sie hier aufzuzählen. Geht man aber alle durch, gilt in jeder Verteilung, die zu diesen Ereignissen und den Kartenzahlen passt: { $fact }.
argument-search-refutes = Es sind zu viele Fälle, um sie hier aufzuzählen. Geht man aber alle durch, passt keine Verteilung zu diesen Ereignissen und den Kartenzahlen.
argument-event = Ereignis { $number }: { $event }
argument-has = { $names } hat { CARD($cards, "acc") }
argument-does-not-have =
    { $names } { $count ->
        [one] hat
       *[other] haben
    } { CARD($cards, "not") }
argument-so = Das heißt, { $fact }.
argument-face-up = Der Spielaufbau nennt die offenen Karten. Das heißt, { $fact }.
argument-event-says = Ereignis { $event } besagt, { $fact }.
argument-suppose = Angenommen, { $fact }.
argument-refuted = Die Annahme aus Schritt { $step } ist also falsch. Das heißt, { $fact }.
argument-both = Beides zugleich kann nicht stimmen.
argument-none-to-show = Dann bleibt keine davon übrig, und das ist unmöglich.
argument-wrong-accusation = Die Anklage bei Ereignis { $event } ({ $cards }) war falsch.
argument-would-be-right = Dann wäre sie richtig gewesen, und das ist unmöglich.
argument-only-left = Es gibt also nur noch { $cards }. Das heißt, { $fact }.
argument-too-few-left =
    Dann gibt es { $left ->
        [0] keine mehr
       *[other] nur noch { $cards }
    }, und das ist unmöglich.
argument-crowd =
    { $count ->
        [one] Schritt { $steps } braucht
       *[other] Die Schritte { $steps } brauchen
    } { SPELLED($needed) } { $needed ->
        [one] Karte
       *[other] verschiedene Karten
    }, und es gibt nur { SPELLED($cards) }. { $is_clash ->
        [yes] Das ist unmöglich
       *[no] Für andere bleibt davon keine übrig
    }.
argument-room-for =
    { $name } hat { $room ->
        [0] keinen Platz mehr
       *[other] Platz für höchstens { SPELLED($room) }
    }
argument-only-with =
    Für { CARD($cards, "acc") } ({ SPELLED($count) } { $count ->
        [one] Karte
       *[other] Karten
    }) kommt also nur { $holders } infrage.
argument-room = Nach den Kartenzahlen gilt: { $each }.
argument-no-room = Das sind mehr Karten als Plätze, und das ist unmöglich.
argument-room-is-taken = Diese Karten belegen alle Plätze. Das heißt, { $fact }.
argument-shows =
    { $subject } hat { $were_answers ->
        [yes] bei Ereignis { $each } { $count ->
            [one] eine
           *[other] je eine
        } Karte gezeigt
       *[no] laut Ereignis { $each } { $count ->
            [one] eine
           *[other] je eine
        } der Karten
    }.
argument-apart-for = Keine Karte, die { $name } haben kann, kommt in zwei dieser Ereignisse vor.
argument-apart = Keine Karte kommt in zwei dieser Ereignisse vor.
argument-at-most =
    { $is_known ->
        [yes] nur { $cards }
       *[no] höchstens { $cards }
    }
argument-overfull = Das macht { $cards }, aber { $name } hat { $most }. Das ist unmöglich.
argument-holds-no-more = { $subject } hat { $most }. Das heißt, { $fact }.
argument-full = Das macht { $cards }, und { $name } hat { $most }, also ist für keine weitere Platz. Das heißt, { $fact }.
argument-demand =
    Also hat { $name } { SPELLED($count) } { $has_others ->
        [yes] weitere von
       *[no] von
    } diesen Karten: { $cards }.
argument-has-one = { $name } hat laut Ereignis { $event } { CARD($cards, "acc") }.
argument-missed =
    die verpasste { $category ->
        [suspect] Personenkarte
        [weapon] Waffenkarte
        [room] Raumkarte
        [item] Gegenstandskarte
        [location] Ortskarte
        [planet] Planetenkarte
        [ship] Schiffskarte
       *[other] { $category }-Karte
    }
argument-showed = { $name } hat bei Ereignis { $event } { CARD($cards, "acc") } gezeigt.
argument-holds =
    { $name } hat { $is_known ->
        [yes] { $cards }
       *[no] mindestens { $cards }
    }.
argument-only-place = Also hat { $name } die Karte.
argument-no-place = Dann bleibt kein Platz für die Karte, und das ist unmöglich.
argument-nor = { $first }, auch nicht { $second }
argument-not-with = Wer hat { CARD($card, "acc") }? Nicht { $holders }.
argument-so-many-cards =
    { SPELLED($count) } { $count ->
        [one] Karte
       *[other] Karten
    }
argument-cite-setup = Spielaufbau
argument-cite =
    { $kind ->
        [step] { $count ->
            [one] Schritt
           *[other] Schritte
        } { $steps }
        [shown] gezeigt bei { $events }
        [passed] gepasst bei { $events }
        [hand] Handkarten bei { $events }
        [accusation] Anklage bei { $events }
       *[event] { $events }
    }
