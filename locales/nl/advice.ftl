### What the advice rests on, and which card to show.

advice-choices = Je keuzes, op volgorde van winkans
advice-suggestions = Verdenkingen, op volgorde van winkans
advice-next-suggestions = Verdenkingen voor je volgende beurt, op volgorde van winkans
advice-telling-suggestions = Verdenkingen, de leerzaamste eerst
# Headings over two columns of figures, which end at the 6th and the 14th letter.
advice-envelopes = { " " }exact geschat  Enveloppen
# Headings over two columns of figures, which end at the 5th and the 13th letter.
advice-exact-and-likely = exact geschat (gezien hoe de anderen spelen)
advice-rivals = Tegenstanders (schattingen)
advice-more = Voeg --details toe voor de andere keuzes en de cijfers.
advice-not-yet = Beschuldig nog niet.
advice-either-way = Een keuze zegt ook iets over de rest van iemands hand, dus de kans kan er zowel door stijgen als dalen.
advice-no-hunch = Geen enkele keuze van een tegenstander heeft er veel aan veranderd.
advice-unusual-answers = Het advies en de computerspelers zijn gemaakt voor spellen waarin de spelers antwoorden tot iemand een kaart laat zien, of waarin iedereen antwoordt. Deze regels zijn anders, dus hun keuzes kunnen tegenvallen. De markeringen en de exacte kansen kloppen nog wel.
advice-proven-out = Het is bewezen dat { CARD($card, "the") } niet in de envelop zit.
advice-proven-in = Het is bewezen dat { CARD($card, "the") } in de envelop zit.
advice-likely-chance = In { $exact } van de mogelijke verdelingen zit { CARD($card, "the") } in de envelop. Gezien het spel van de anderen lijkt de kans { $likely }.
advice-shift =
    { $hunch }. Daardoor { $rises ->
        [yes] stijgt
       *[no] daalt
    } de kans met { $points ->
        [one] { $points } procentpunt
       *[other] { $points } procentpunten
    }.
advice-so-many-more =
    en nog { $count }, { $is_tie ->
        [yes] met hoogstens evenveel kans
       *[no] met minder kans
    }
advice-more-left-out =
    en nog meer, { $is_tie ->
        [yes] met hoogstens evenveel kans
       *[no] met minder kans
    }
advice-rival-is-close = { $name } heeft { $often } kans om in de volgende beurt te winnen.
advice-rival-is-far = { $name } is er nog lang niet.
advice-rival-habits = Het lijkt erop dat { $name } { $habits }.
advice-show = Laat { CARD($card, "the") } zien: { $reason }.
advice-pass = Je hebt geen van die kaarten, dus je past.
advice-hand-unknown = Voer je kaarten in, dan hoor je welke je het best kunt laten zien.
advice-show-only-one = het is de enige die je hebt
advice-show-seen = { $name } heeft die kaart al gezien
advice-show-largest = er zijn { $size } { $cards }, dus hiermee verraad je het minst
advice-show-again = je hebt die kaart al aan { $names } laten zien
advice-show-any = het maakt niet uit welke je kiest
advice-seen-known = { CARD($cards, "the") }
advice-seen-one-of = ofwel { CARD($cards, "the") }
advice-seen-both = { $first }, en daarnaast { $second }
advice-seen = { $name } heeft van jou { $cards } gezien.
advice-seen-none = { $name } heeft nog geen kaart van jou gezien.
# Each habit ends the clause of advice-rival-habits, so its verb comes last.
advice-habit-careless = zomaar wat kaarten noemt
advice-habit-forgets = al getoonde kaarten noemt
advice-habit-repeats = steeds dezelfde kaart noemt
advice-habit-crosses-off = alleen getoonde kaarten wegstreept
advice-habit-presses = doorvraagt naar kaarten die niemand liet zien
advice-habit-never-own = nooit een eigen kaart noemt
advice-habit-bluffs = met eigen kaarten bluft
advice-habit-deduces = goed op de beurten van de anderen let
