### The rules of a box and of a house.

rules-how-to-change = Je wijzigt er een zo: house accuse from a room. Met een - in plaats van de waarde draai je een wijziging terug.
rules-stand-in = De vakjes van deze editie zijn niet bekend, dus de stappen worden op het klassieke bord geteld.
rules-centre = het midden
rules-look-when-unrefuted = Als niemand je een kaart kan laten zien, mag je er een bekijken.
rules-look-in-rooms = Ga naar de kamers waar ze liggen, en bekijk ze.
rules-look-in-centre = Ga naar { CARD($centre, "the") }, en bekijk ze.
rules-look-somehow = Bekijk ze zoals jouw spelregels dat toestaan. Blijven ze bij jullie geheim, zet dan de huisregel "look" op "never".
rules-accuse-in-a-room = Je moet in een kamer zijn om te beschuldigen.
rules-accuse-in-centre = Je moet in { CARD($centre, "the") } zijn om te beschuldigen.
rules-lay-down = { $cards } gedekt
rules-lay-up = { $cards } open
rules-aside = Met zoveel spelers leg je volgens de regels { $piles } op tafel.
rules-as-stand-in = { $word }, als vervanging
rules-own-map = je eigen plattegrond
rules-from-tables = uit de regeltabellen
rules-switch =
    { $rule }: { $is_house_rule ->
        [yes] { $value }, een huisregel
       *[no] { $value }
    } ({ $choices })
rules-house = Er gelden huisregels. { $rules }
rules-house-rule = { $rule }: { $value }.

## What the built-in turn table says.

rules-says-no-board = Dit spel heeft geen bord.
rules-says-choose-first = Kies eerst waar je heen gaat.
rules-says-roll-first = Gooi eerst.
rules-says-moved-already = Je hebt deze beurt al gelopen.
rules-says-no-passage = Hier is geen geheime doorgang.
rules-says-not-in-a-room = Je moet in een kamer zijn om een verdenking uit te spreken.
rules-says-cellar-has-no-card = De Kelder heeft geen kaart, dus hier kun je geen verdenking uitspreken.
rules-says-guess-in-cellar = Je kunt alleen in de Kelder raden.
rules-says-suggest-first = Spreek eerst je verdenking uit.
rules-says-suggested-already = Je hebt deze beurt al een verdenking uitgesproken.
rules-says-leave-first = Je moet deze kamer eerst uit voordat je er een verdenking mag uitspreken.
rules-says-no-turn-to-pass = Je speelt alleen, dus je kunt de beurt niet doorgeven.
