### Entries that may be wrong, and what a proof rests on.

audit-likely-slips = Waarschijnlijke vergissingen (schattingen)
audit-checks = Het controleren waard (met de kans dat het antwoord daardoor fout is)
audit-envelopes = De waarschijnlijkste enveloppen, vergissingen meegerekend
audit-too-large = Dat geldt als alle invoer klopt: het spel is te groot om op vergissingen te controleren.
audit-how-to-answer = Typ bevestig als de invoer klopt, fout als die niet klopt, of audit voor meer.
audit-how-to-answer-any = Antwoord per gebeurtenis, bijvoorbeeld: bevestig 5 cat, of fout 5 cat.
audit-has-none =
    { $is_me ->
        [yes] Ik heb er geen
       *[no] { $name } heeft er geen
    }
audit-card-stands = Ja, dat was de kaart
audit-entry-stands = Ja, de invoer klopt
audit-has-one =
    { $is_me ->
        [yes] Ik heb er wel een
       *[no] { $name } heeft er wel een
    }
audit-mend-entry = Verbeter de invoer
audit-mend-holder = Maak er { $what } van
audit-mend-shower = De kaart kwam van { $what }
audit-mend-card = Het was { CARD($what, "the") }
audit-mend-named = Neem { $what }
audit-choice-has = { $name } heeft { CARD($cards, "the") }
audit-choice-shown-by = getoond door { $name }
audit-another = een andere
audit-slip-overlooked = { $name } zag bij gebeurtenis { $event } { CARD($cards, "the") } over het hoofd
audit-slip-pass = { $name } paste per ongeluk bij gebeurtenis { $event }
audit-slip-shower = Bij gebeurtenis { $event } kwam de kaart niet van { $name }, maar van { $right }
audit-slip-did-show = { $right } liet bij gebeurtenis { $event } wel een kaart zien
audit-slip-did-not-show = { $name } liet bij gebeurtenis { $event } geen kaart zien
audit-slip-shown-card = { $name } liet bij gebeurtenis { $event } niet { CARD($card, "the") } zien, maar { CARD($right, "the") }
audit-slip-named-card = Bij gebeurtenis { $event } is een kaart verkeerd ingevoerd: het was { $right }
audit-slip-hand = Bij gebeurtenis { $event } klopt de hand van { $name } niet: daarin hoort { $right }
audit-slip-seen-with = Bij gebeurtenis { $event } was het niet { $name } die { CARD($card, "the") } had, maar { $right }
audit-slip-outcome =
    De beschuldiging bij gebeurtenis { $event } was { $correct ->
        [yes] fout
       *[no] goed
    }
audit-slip-sizes = Een handgrootte klopt niet: { $right }
audit-slip-seats = De volgorde aan tafel klopt niet: { $right }
audit-slip =
    { $is_one_of_two ->
        [yes] { $what }, en er ging nog iets mis.
       *[no] { $what }.
    }
audit-truth-as-said = toepassen
audit-truth-nobody = niemand
audit-truth-instead = { $new } in plaats van { $old }
audit-truth-size-from = { $name } heeft { $cards } en { $other } één minder
audit-truth-size = { $name } heeft { $cards } en de andere handgroottes zijn onbekend
audit-truth-swapped = { $one } en { $other } zijn verwisseld
audit-truth-reversed = het gaat de andere kant op
audit-more-slips = En nog { $count } met minder kans.
# Each condition follows "of" or "als", so its verb comes last.
audit-if-passed = { $name } echt geen { $cards } heeft (gebeurtenis { $event })
audit-if-nobody-showed = echt niemand een kaart liet zien (gebeurtenis { $event })
audit-if-showed = { $name } echt een kaart liet zien (gebeurtenis { $event })
audit-if-showed-card = { $name } echt { CARD($card, "the") } liet zien (gebeurtenis { $event })
audit-if-named = de genoemde kaarten goed zijn ingevoerd (gebeurtenis { $event })
audit-if-hand = de hand van { $name } goed is ingevoerd (gebeurtenis { $event })
audit-if-has = { $name } echt { CARD($card, "the") } heeft (gebeurtenis { $event })
audit-if-outcome = de afloop van de beschuldiging goed is ingevoerd (gebeurtenis { $event })
audit-if-sizes = de handgroottes kloppen
audit-if-seats = de volgorde aan tafel klopt
audit-look-again =
    { $is_me ->
        [yes] Kijk nog eens naar je kaarten.
       *[no] Vraag { $name } om nog eens te kijken.
    }
audit-count-hands = Laat iedereen de eigen kaarten tellen.
audit-check-seats = Controleer dat even.
audit-check-entry = Controleer die invoer.
audit-question-pass =
    { $is_me ->
        [yes] Kijk nog eens naar je kaarten: heb je { CARD($cards, "the") }? Zo niet, { $then }
       *[no] Vraag { $name } om nog eens te kijken: heeft { $name } { CARD($cards, "the") }? Zo niet, { $then }
    }
audit-question = Controleer of { $condition }. Zo ja, { $then }
audit-how-to-answer-pass = Typ bevestig als { $name } er geen heeft, fout als { $name } er wel een heeft, of audit voor meer.
audit-proven-if = Het is bewezen, als { $condition }.
audit-no-hinge = Niets hangt van één invoer af: met één vergissing blijft het antwoord hetzelfde.
audit-enough = Er is genoeg gecontroleerd.
audit-nothing-to-check = Geen enkele invoer is het controleren waard.
audit-risk = Er is { $risk } kans dat dit antwoord door een vergissing fout is.
audit-alarm = Het logboek kan kloppen, maar een vergissing is veel waarschijnlijker ({ $chance }).
audit-test-by-suggesting =
    Kun je het niet vragen, verdenk dan eerst { $must_walk ->
        [yes] { $crime }, als je daar kunt komen,
       *[no] { $crime }
    } voordat je beschuldigt: zo kijkt iedereen nog een keer.
audit-rate = Aanname: wie een genoemde kaart heeft, past in { $percent }% van de gevallen toch.
audit-no-slip-weighed = Er wordt geen vergissing meegewogen.
audit-as-written = Er is { $chance } kans dat alle invoer klopt.
audit-left-out = Om tijd te sparen zijn de onwaarschijnlijkste vergissingen weggelaten, samen { $chance }.
audit-rests-on-a-guess = Dit berust op een gegokte verbetering. Daarbij is dit gewijzigd of behouden: { $parts }.
