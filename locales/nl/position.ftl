### What is proven, and the odds.

position-cards-held = Aantal kaarten
position-yes = JA
position-face-up = open op tafel
position-proven = bewezen
position-top-envelopes = Enveloppen met de hoogste exacte kans
position-top-estimates = Enveloppen met de hoogste kans, bij benadering
position-more-tied = en nog meer, met evenveel kans als de laatste
position-more-behind = en nog meer, met minder kans
position-nothing-new = Er is niets nieuws bewezen.
position-grid-key =
    JA bewezen wel   - bewezen niet   { $is_exact ->
        [yes] % exacte kans
       *[no] ~% kans bij benadering
    }
position-spectator = een toeschouwer
position-heading =
    Na { $count ->
        [one] { $count } gebeurtenis
       *[other] { $count } gebeurtenissen
    }, door de ogen van { $name }: { $deals }.
position-deals-uncounted = er zijn te veel verdelingen om te tellen
position-one-deal = er is 1 verdeling mogelijk
position-deals-rounded = er zijn ongeveer { $whole },{ $fraction } x 10^{ $power } verdelingen mogelijk
position-deals = er zijn { $count } verdelingen mogelijk
position-estimated = De kansen zijn benaderd met een steekproef van verdelingen, elk tot op ongeveer { $points } procentpunt (95% betrouwbaarheid). Elke markering is nog steeds bewezen.
position-incomplete =
    Het notitieblok is niet compleet: de rekentijd was op bij { $count ->
        [one] { $count } onbeslist hokje, dat misschien te bewijzen is
       *[other] { $count } onbesliste hokjes, die misschien te bewijzen zijn
    }.
position-nothing-else = { $name } heeft verder niets.
position-no-longer = Niet meer bewezen: { $finding }
position-headline-over = Spel afgelopen
position-headline-out = Je bent af
position-headline-proven = De oplossing is bewezen
position-headline-open = Nog niet bewezen
position-won-with = { $name } heeft gewonnen: het was { $cards }.
position-out = Je beschuldiging was fout, dus je mag niet nog eens beschuldigen.
position-proven-to-be = De bewezen oplossing is { $cards }.
position-verdict-proven = Het logboek bewijst wat er in de envelop zit: { $detail }
position-verdict-open = Wat er in de envelop zit, is nog niet bewezen.
position-last-left = { $name } is als laatste over en heeft gewonnen.
position-out-of-tries = Niemand heeft gewonnen, en niemand mag nog beschuldigen.
position-draw = Het spel kan niet verder, dus het is gelijkspel.
position-envelope-has = De envelop bevat { CARD($cards, "the") }.
position-still-possible = Nog mogelijk: { $counts }.
