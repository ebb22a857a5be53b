### The steps of a proof, in the game's own words.

argument-by-exclusion = Een kaart kan maar op één plek zijn, dus { $fact }.
argument-search-proves = Er zijn te veel gevallen om op te sommen, maar ze zijn allemaal nagegaan. Voor elke verdeling die bij deze gebeurtenissen en de handgroottes past, geldt: { $fact }.
argument-search-refutes = Er zijn te veel gevallen om op te sommen, maar ze zijn allemaal nagegaan. Geen enkele verdeling past bij deze gebeurtenissen en de handgroottes.
argument-event = Gebeurtenis { $number }: { $event }
argument-has = { $names } heeft { CARD($cards, "the") }
argument-does-not-have =
    { $names } { $count ->
        [one] heeft
       *[other] hebben
    } geen { $cards }
argument-so = Dus { $fact }.
argument-face-up = In de spelopzet staat welke kaarten open liggen, dus { $fact }.
argument-event-says = Gebeurtenis { $event } zegt: { $fact }.
argument-suppose = Stel: { $fact }.
argument-refuted = De aanname van stap { $step } klopt dus niet: { $fact }.
argument-both = Dat kan niet allebei waar zijn.
argument-none-to-show = Dan blijft er geen van die kaarten over, en dat kan niet.
argument-wrong-accusation = De beschuldiging met { CARD($cards, "the") } bij gebeurtenis { $event } was fout.
argument-would-be-right = Dan zou die toch goed zijn, en dat kan niet.
argument-only-left = Je houdt maar { $cards } over, dus { $fact }.
argument-too-few-left =
    Dan { $left ->
        [0] blijft er niets over
        [one] blijft er maar { $cards } over
       *[other] blijven er maar { $cards } over
    }, en dat kan niet.
argument-crowd =
    Voor stap { $steps } { $needed ->
        [one] is { SPELLED($needed) } kaart
       *[other] zijn { SPELLED($needed) } verschillende kaarten
    } nodig, terwijl er maar { SPELLED($cards) } { $cards ->
        [one] is
       *[other] zijn
    }. { $is_clash ->
        [yes] Dat kan niet
       *[no] Voor een ander blijft er dan geen over
    }.
argument-room-for = { $name } { SPELLED($room) }
argument-only-with =
    Dus alleen { $holders } kan { CARD($cards, "the") } hebben ({ SPELLED($count) } { $count ->
        [one] kaart
       *[other] kaarten
    }).
argument-room = Gezien de handgroottes is dit het hoogste aantal dat er nog bij past: { $each }.
argument-no-room = Dat zijn meer kaarten dan er plaatsen zijn, en dat kan niet.
argument-room-is-taken = Die kaarten nemen alle plaats in. Dus { $fact }.
argument-shows =
    { $subject } { $were_answers ->
        [yes] liet een kaart zien bij
       *[no] heeft een van de kaarten van
    } gebeurtenis { $each }.
argument-apart-for = Geen enkele kaart die { $name } kan hebben, komt in twee van die gebeurtenissen voor.
argument-apart = Geen enkele kaart komt in twee van die gebeurtenissen voor.
argument-at-most =
    { $is_known ->
        [yes] { $cards }
       *[no] hoogstens { $cards }
    }
argument-overfull = Zo kom je op { $cards }, maar { $name } heeft { $most }. Dat kan dus niet.
argument-holds-no-more = { $subject } heeft { $most }, dus { $fact }.
argument-full = Zo kom je op { $cards }, en { $name } heeft { $most }. Er kan dus niets meer bij: { $fact }.
argument-demand =
    Dus { $name } heeft { $has_others ->
        [yes] nog { SPELLED($count) }
       *[no] { SPELLED($count) }
    } van deze kaarten: { $cards }.
argument-has-one = { $name } heeft volgens gebeurtenis { $event } { CARD($cards, "the") }.
argument-missed =
    { $category ->
        [suspect] de gemiste verdachte
        [weapon] het gemiste wapen
        [room] de gemiste kamer
        [item] het gemiste voorwerp
        [location] de gemiste locatie
        [planet] de gemiste planeet
        [ship] het gemiste schip
       *[other] de gemiste kaart ({ $category })
    }
argument-showed = { $name } liet bij gebeurtenis { $event } { CARD($cards, "the") } zien.
argument-holds =
    { $name } heeft { $is_known ->
        [yes] { $cards }
       *[no] minstens { $cards }
    }.
argument-only-place = Dus { $name } heeft die kaart.
argument-no-place = Dan blijft er voor die kaart geen plek over, en dat kan niet.
argument-nor = { $first }, ook niet { $second }
argument-not-with = Wie heeft { CARD($card, "the") }? Niet { $holders }.
argument-so-many-cards =
    { SPELLED($count) } { $count ->
        [one] kaart
       *[other] kaarten
    }
argument-cite-setup = spelopzet
argument-cite =
    { $kind ->
        [step] stap { $steps }
        [shown] getoond bij { $events }
        [passed] gepast bij { $events }
        [hand] hand bij { $events }
        [accusation] beschuldiging bij { $events }
       *[event] { $events }
    }
