### A game in hindsight.

review-when-provable = Wanneer de oplossing te bewijzen was
review-spectator = Dit is het logboek van een toeschouwer, dus er zijn geen beurten van jou om te beoordelen.
review-your-suggestions = Je verdenkingen
review-what-a-bit-is = (één bit halveert de twijfel over de envelop)
review-chart-title = De kans om in de envelop te zitten
review-chart-axis = Gebeurtenissen
review-other-lines = de andere
review-chart-of-winning = Je geschatte winkans
review-chart-you = bij optimaal spel
review-mattered = De beurten die ertoe deden
review-no-loss = Geen van je zetten heeft je winkans duidelijk verlaagd.
review-more = Voeg --details toe voor al je beurten, en voor wat je hebt verraden.
review-given-away = Wat je hebt verraden
review-rivals = Hoe dichtbij de tegenstanders aan het eind waren (schattingen)
review-slips = Vergissingen, gezien de echte kaarten
review-all-fits = Geen: alle invoer klopt ermee.
review-unplaced = De invoer kan niet helemaal kloppen. Dit zijn de mogelijke vergissingen; met meer echte handen erbij wordt duidelijk welke het was.
review-unprovable = Geen enkele verdenking had de oplossing kunnen bewijzen, want niemand krijgt de gedekte kaarten te zien. Je moest wel gokken.
review-no-winner = In het logboek staat niet wie er heeft gewonnen.
review-never-proven = { $category }: nooit
review-only-told = { $category }: nooit; de beschuldiging bij gebeurtenis { $event } onthulde { CARD($card, "the") }
review-proven-at-once = { $category }: { $card }, vanaf het begin
review-proven-at = { $category }: { $card }, bij gebeurtenis { $event }
review-in-time = Je beschuldigde bij gebeurtenis { $event }, zodra het kon.
review-late =
    Je beschuldigde bij gebeurtenis { $event }, { $late ->
        [one] { $late } beurt
       *[other] { $late } beurten
    } te laat: het was al bewezen bij gebeurtenis { $solved }.
review-wrong-despite-proof = Je beschuldiging bij gebeurtenis { $event } was fout, terwijl de oplossing bij gebeurtenis { $solved } al bewezen was.
review-guessed =
    Je raadde voor het eerst bij gebeurtenis { $event }, en had het { $correct ->
        [yes] goed
       *[no] fout
    }.
review-gambled =
    Je beschuldigde bij gebeurtenis { $event } zonder bewijs, en had het { $correct ->
        [yes] goed
       *[no] fout
    }.
review-never-accused =
    Je hebt niemand beschuldigd, en liet { $late ->
        [one] { $late } beurt
       *[other] { $late } beurten
    } voorbijgaan toen het al bewezen was.
review-no-chance = Je hebt niemand beschuldigd, en liet ook geen beurt voorbijgaan waarin de oplossing bewezen was.
review-taught =
    { $cards } leverde { $bits } { $is_best ->
        [yes] bit op, het meest van allemaal
       *[no] bit op
    }.
review-promised-less = Je mocht ongeveer { $own } bit verwachten; met { $cards } was dat { $bits } geweest.
review-promised = Je mocht ongeveer { $own } bit verwachten.
review-chances = Je geschatte winkans: { $before } voor het antwoord, en { $after } erna bij optimaal spel.
review-loss-suggested = Je verdacht { $made }. Je had beter { $better } kunnen verdenken: dan was je winkans { $often } geweest, in plaats van { $had }.
review-loss-rolled = Je gooide. Zonder te gooien had je { $better } kunnen verdenken: dan was je winkans { $often } geweest, in plaats van { $had }.
review-loss-waited-with-proof = Je wachtte, terwijl de oplossing al bewezen was: { $cards }. Met een beschuldiging had je gewonnen.
review-loss-waited = Je wachtte. Je had beter op { $cards } kunnen gokken: dan was je winkans { $often } geweest, in plaats van { $had }.
review-loss-accused-others = Je beschuldigde { $made }. Je had beter { $better } kunnen beschuldigen: dan was je winkans { $often } geweest, in plaats van { $had }.
review-loss-accused = Je beschuldigde { $made }. Je had beter kunnen wachten: dan was je winkans { $often } geweest, in plaats van { $had }.
review-best-turn = Je verdacht { $crime }, en door het antwoord ging je winkans van { $before } naar { $after }.
review-needless-show = Bij gebeurtenis { $event } liet je { CARD($card, "the") } aan { $name } zien, terwijl die { CARD($seen, "the") } al had gezien.
review-tip-off = Door je verdenking bij gebeurtenis { $event } steeg de geschatte kans dat een tegenstander binnen een ronde wint van { $before } naar { $after }.
review-rival = { $name } had { $often } kans om binnen een beurt te winnen.
review-but-had = Maar { $name } had { CARD($cards, "the") }.
review-but-had-not = Maar { $name } had geen { $cards }.
review-costliest = De duurste fout, bij gebeurtenis { $event }: { $loss }
review-all-games =
    { $count ->
        [one] In totaal { $count } spel
       *[other] Alle { $count } spellen
    }
review-total-won = Je won er { $won } van de { $finished } die je hebt uitgespeeld.
review-total-wrong =
    Je eerste beschuldiging was in { $count ->
        [one] { $count } spel
       *[other] { $count } spellen
    } fout.
review-total-late =
    Je liet { $count ->
        [one] { $count } beurt
       *[other] { $count } beurten
    } voorbijgaan terwijl de oplossing bewezen was.
review-total-bettered =
    Bij { $bettered } van je { $count ->
        [one] { $count } verdenking
       *[other] { $count } verdenkingen
    } was er een duidelijk betere zet.
review-total-shows = Je liet { $count } keer een nieuwe kaart zien waar een oude ook had gekund.
review-unjudged =
    Dit spel is te groot om helemaal te beoordelen, dus { $turns } van je beurten { $turns ->
        [one] is
       *[other] zijn
    } overgeslagen.
