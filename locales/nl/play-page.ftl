### A game that is played, as the page tells it.

play-page-opponent =
    { $bot ->
        [forgetful] Warhoofd
        [stubborn] Stijfkop
        [person] Doorsnee
        [gambler] Gokker
        [logic] Denker
        [focused] Speurneus
        [expert] Expert
       *[other] { $bot }
    }
play-page-about-opponent =
    { $bot ->
        [forgetful] vergeet kaarten
        [stubborn] houdt vast aan een ingeving
        [person] speelt zoals mensen spelen
        [gambler] gokt al vroeg
        [logic] mist niets
        [focused] stelt scherpe vragen
       *[expert] doorziet hoe je speelt
    }
play-page-show-a-card = Laat een kaart zien
play-page-your-turn = Jouw beurt
play-page-turn-of = { $name } is aan de beurt
play-page-out = Je bent af en laat alleen nog kaarten zien.
play-page-seat-yours = Jij
play-page-seat-idle = Antwoordt alleen
play-page-seat-out = af
play-page-way-enter = Ga { CARD($room, "the") } in
play-page-way-wait = Stop bij { CARD($room, "the") }, en ga in een latere beurt naar binnen
play-page-way-head-for =
    Loop richting { CARD($room, "the") }, nog { $steps ->
        [one] { $steps } stap
       *[other] { $steps } stappen
    }
play-page-dealt = Je kreeg { CARD($cards, "the") }.
play-page-partly-right = Dat was fout, op { CARD($cards, "the") } na.
play-page-outcome =
    Dat was { $correct ->
        [yes] goed
       *[no] fout
    }.
play-page-you-accused = Je beschuldigde { $crime }.
play-page-you-moved = Je ging naar { CARD($room, "the") }.
play-page-stopped =
    { $is_me ->
        [yes] Je
       *[no] { $name }
    } bleef op de gang staan.
play-page-suggested =
    { $is_me ->
        [yes] Je
       *[no] { $name }
    } verdacht { $crime }.
play-page-you-showed = Je liet { CARD($card, "the") } zien.
play-page-showed-you = { $name } liet je { CARD($card, "the") } zien.
play-page-showed-a-card = { $name } liet een kaart zien.
play-page-nobody-showed =
    { $is_new ->
        [yes] Niemand kon een nieuwe kaart laten zien.
       *[no] Niemand kon een kaart laten zien.
    }
play-page-you = jij
play-page-passed =
    { $names } { $count ->
        [one] paste
       *[other] pasten
    }.
play-page-knew-all =
    Met wat { $is_me ->
        [yes] jij
       *[no] { $name }
    } had gezien, was elke kaart bewezen.
play-page-knew-some =
    { $is_me ->
        [yes] Je
       *[no] { $name }
    } waagde de gok: er was nog geen bewijs voor { CARD($cards, "the") }.
play-page-knew-title =
    Hoe { $is_me ->
        [yes] jij
       *[no] { $name }
    } het wist
play-page-how-walk = Als je aan de beurt bent, gooi je en loop je naar een kamer. Daar spreek je een verdenking uit: je noemt kaarten die in de envelop kunnen zitten. Als kamer noem je altijd die waar je staat.
play-page-how-suggest = Als je aan de beurt bent, spreek je een verdenking uit: je noemt kaarten die in de envelop kunnen zitten.
play-page-how-first-shows = De eerste speler die er een van heeft, laat die alleen aan jou zien. Die kaart zit dus niet in de envelop.
play-page-how-all-show = Elke speler die er een van heeft, laat die alleen aan jou zien. Die kaart zit dus niet in de envelop.
play-page-how-shown-once = Je krijgt een kaart maar één keer te zien, dus wie past, kan er een hebben die je al kent.
play-page-how-face-down =
    { $count ->
        [one] Eén kaart wordt niet uitgedeeld, maar ligt gedekt.
       *[other] De { $count } kaarten die niet worden uitgedeeld, liggen gedekt.
    } Een kaart die niemand laat zien, kan dus ook daar liggen en hoeft niet in de envelop te zitten.
play-page-how-guess = Ben je zover, ga dan naar de Kelder om te raden. Je mag { $count } keer raden.
play-page-how-accuse = Denk je het te weten, spreek dan een beschuldiging uit. Heb je het goed, dan win je. Heb je het fout, dan ben je af.
play-page-how-accuse-again = Denk je het te weten, spreek dan een beschuldiging uit. Je hebt { $count } pogingen.
play-page-how-aim = In de envelop zit van elke soort één kaart. Zoek uit welke dat zijn.
play-page-how-cellar-odds = Zelfs wie perfect speelt, wint maar de helft van de spellen.
play-page-how-feedback = Na elke poging hoor je welke kaarten goed waren.
play-page-is-choosing = { $name } moet een kaart laten zien.
play-page-to-move = Iedereen wacht op { $name }.
