### What to do, and why.

recommendation-no-room = Er is geen kamer binnen bereik.
recommendation-nothing-to-learn = Meer kom je niet te weten: geen enkele verdenking verraadt of een kaart gedekt ligt of in de envelop zit.
recommendation-title-check = Eerst één controle
recommendation-title-gamble = Niet bewezen, wel de gok waard
recommendation-title-accuse-later = Beschuldig in jouw beurt
recommendation-title-go-and-accuse = Ga beschuldigen
recommendation-title-accuse = Beschuldig nu
recommendation-title-now = Jouw zet
recommendation-title-ending = Beschuldig nog niet
recommendation-title-later = Je volgende zet
recommendation-later = Als je aan de beurt bent: { $plan }
recommendation-check =
    { $asked ->
        [0] Nog één controle voordat je beschuldigt.
        [1] Een tweede controle voordat je beschuldigt; het zijn er hoogstens drie.
       *[other] De laatste controle voordat je beschuldigt.
    }
recommendation-make-for = Ga op weg naar { CARD($room, "the") }
recommendation-go-and-suggest = { $way } en verdenk { $crime }.
recommendation-suggest = Verdenk { $crime }.
recommendation-gamble = Waag de gok: beschuldig { $cards }.
recommendation-go-and-gamble = { $way } en waag de gok: beschuldig { $cards }.
recommendation-go-and-accuse =
    { $way } en { $is_proven ->
        [yes] beschuldig
       *[no] gok op
    } { $cards }.
recommendation-on-the-way-to-accuse =
    { $way }, om straks { $is_proven ->
        [yes] { $cards } te beschuldigen
       *[no] op { $cards } te gokken
    }.
recommendation-accuse-now = Beschuldig nu: { $cards }.
recommendation-accuse = Beschuldig { $cards }.
recommendation-guess = Gok op { $cards }.
recommendation-look = Ga de gedekte kaarten bekijken.
recommendation-end-turn = Beëindig je beurt zonder te beschuldigen.
recommendation-way-stay = Blijf in { CARD($room, "the") }
recommendation-way-passage = Neem de geheime doorgang naar { CARD($room, "the") }
recommendation-way-enter = Ga naar { CARD($room, "the") }
recommendation-way-step-out = Stap de gang op om daarna terug te gaan naar { CARD($room, "the") }
recommendation-way-head-for = Loop richting { CARD($room, "the") }
recommendation-way-roll = Gooi de dobbelstenen
recommendation-way-wait = Blijf waar je bent
recommendation-then-accuse = beschuldig dan { $cards }.
recommendation-only-looks = Alleen de gedekte kaarten kunnen je nog iets vertellen.
recommendation-wins = Je winkans is { $often }.
recommendation-no-guess = Wachten is beter dan gokken.
recommendation-after-the-roll = Gooi je hoog genoeg, ga dan naar { CARD($room, "the") }.
recommendation-boxed-in = Andere pionnen versperren je de weg.
recommendation-worth-the-walk = Dat levert meer op dan elke kamer binnen bereik.
recommendation-way-to-learn = Zo kom je op de plek waar je het meest te weten komt.
recommendation-earns-a-look = Als niemand een kaart kan laten zien, mag je een gedekte kaart bekijken.
recommendation-nothing-to-test = Geen enkele tegenstander kan een kaart laten zien die in de envelop zou kunnen zitten.
recommendation-sure-proof = Elk antwoord bewijst wat er in de envelop zit.
recommendation-likely-proof = Het antwoord bewijst waarschijnlijk wat er in de envelop zit.
recommendation-own-cards = Je hebt zelf { CARD($cards, "the") }, dus elke kaart die je te zien krijgt, is nieuw.
recommendation-tests = Zo test je wat nog in de envelop kan zitten: { CARD($cards, "the") }.
recommendation-proven-unless = Het is bewezen, tenzij iemand zich heeft vergist. De kans daarop is { $risk }.
recommendation-proven = Het is bewezen.
recommendation-tries-always-win = Met de pogingen die je nog hebt, kun je de oplossing altijd vinden.
recommendation-tries-win = Als je je pogingen goed gebruikt, is je winkans { $chance }.
recommendation-guess-is-right = Je hebt { $right } kans dat deze gok goed is.
recommendation-guess-because = Het is een gok: { $hunch }.
recommendation-just-a-guess = Het is een gok.
recommendation-gamble-wins = Je winkans is nu { $often }, en { $waiting } als je wacht.
recommendation-hunch-showed-instead = { $name } liet je { CARD($shown, "the") } zien en niet { CARD($it, "the") }
recommendation-hunch-showed = { $name } koos ervoor je { CARD($shown, "the") } te laten zien
recommendation-hunch-asked =
    { $times ->
        [1] { $name } vroeg naar { CARD($it, "the") }
        [2] { $name } vroeg twee keer naar { CARD($it, "the") }
       *[other] { $name } vroeg { SPELLED($times) } keer naar { CARD($it, "the") }
    }
recommendation-hunch-asked-instead = { $name } vroeg naar { CARD($instead, "the") } en niet naar { CARD($it, "the") }
recommendation-next-turn = Zoals het er nu voor staat, verdenk je hierna { $crime }.
