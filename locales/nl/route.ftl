### Where to go.

route-heading = Waar je heen gaat
route-next-turn = Waar je in je volgende beurt heen gaat
route-stop = Stop op { $square }.
route-better-passage = Als je nog niet hebt gegooid, kun je beter de geheime doorgang naar { CARD($room, "the") } nemen.
route-may-look = Ligt daar een gedekte kaart, bekijk die dan.
route-chances = Je kans om er met één worp te komen, de beste kamer eerst: { $told }.
route-odd-throw =
    Let op: met { SPELLED($count) } { $count ->
        [one] dobbelsteen
       *[other] dobbelstenen
    } kun je geen { $thrown } gooien.
route-called = Je bent naar { CARD($room, "the") } geroepen.
route-at-start = Je staat op je startvakje.
route-on-square = Je staat op { $square }.
route-you-are = Je bent { $place }.
route-suggest = Spreek je verdenking uit.
route-stay = Blijf hier en spreek een verdenking uit.
route-passage = Neem de geheime doorgang naar { CARD($room, "the") }.
route-roll = Gooi.
route-boxed-in = Andere pionnen versperren je de weg, dus je blijft waar je bent.
route-no-room = Met { $thrown } is er geen kamer binnen bereik.
route-pass-by = Loop met { $thrown } { CARD($rooms, "the") } voorbij.
route-enter = Ga met { $thrown } { CARD($room, "the") } in.
route-stop-short = Stop op { $square }, { $goal }.
route-walk-until = Loop door tot je op { $goal } bent.
route-from-that-door = Vanaf de deur op { $door }: { $way }.
route-from-the-door = Vanaf de deur: { $way }.
route-up = { $steps } omhoog
route-down = { $steps } omlaag
route-left = { $steps } naar links
route-right = { $steps } naar rechts
route-how-to-place =
    { $audience ->
        [file] geef dan --from op
        [prompt] voeg dan from PLEK toe
       *[page] tik dan op het bord aan waar je staat
    }
route-may-be-called = Is je pion intussen door een verdenking verplaatst, { $how }.
route-missed-turn = In het logboek staat niets over je laatste beurt. Heb je gelopen, { $how }.
route-ways-unknown = De routes op dit bord zijn niet bekend.
route-place-outdated = Je bent nog aan de beurt geweest sinds je in { CARD($room, "the") } was, dus het is niet bekend waar je staat.
route-place-unknown = Het is niet bekend waar je staat.
route-say-place =
    { $audience ->
        [file] Geef --from op met een kamer, start of RIJ,KOLOM, of --rooms met de kamers binnen bereik.
        [prompt] Typ from KAMER, from start of from RIJ,KOLOM, of anders advies en de kamers binnen bereik.
       *[page] Tik op het bord aan waar je staat.
    }
route-say-reach =
    { $audience ->
        [file] Geef --rooms op met de kamers binnen bereik.
        [prompt] Typ advies en de kamers binnen bereik.
       *[page] Kies de kamers die je kunt bereiken.
    }
route-may-stay = Je mag in { CARD($room, "the") } een verdenking uitspreken zonder te lopen.
route-type-roll = Typ daarna wat je hebt gegooid, bijvoorbeeld: gooi 8
route-type-line-and-roll = Typ daarna dezelfde regel met je worp erachter.
route-type-move = Om het vast te leggen, typ je: ik move { $square }
