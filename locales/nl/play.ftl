### A game that is played.

play-help =
    Antwoord met een nummer of een naam; beginletters zijn genoeg. Dit kan altijd:
      hint          wat nu te doen, en waarom   details   andere keuzes en de kansen
      waarom KAART  uitleg bij wat er over een kaart bekend is
      notitieblok   je notitieblok              schema    wie wat heeft, met kansen
      plattegrond   waar je bent                verloop   wat er al is gebeurd
      terug         een menu verlaten           stop      stoppen; het is opgeslagen
    Een hele zet past ook op één regel: verdenk pimpel touw
    { "" }
play-any-character = Typ een nummer of een naam, of stop. Alle personages zijn even goed.
play-character-prompt = Je personage
play-move-prompt = Je zet
play-show-prompt = Laat zien
play-where-prompt = Waarheen
play-no-hints = Dit spel speel je zonder hints.
play-no-match = Niemand kon je een kaart laten zien.
play-you-are-out = Dat is fout. Je bent af en laat vanaf nu alleen nog kaarten zien.
play-time-to-guess = Met verdenkingen kom je niets meer te weten. Het is tijd om in de Kelder te raden.
play-checklist = Notitieblok: zit de kaart in de envelop?
play-checklist-key = * afgeleid door het programma   % exacte kans
play-cellar-adjoins = De Kelder grenst aan elke kamer.
play-title = Cluedo, variant { $rules }
play-aim-race = Spreek verdenkingen uit om kaarten weg te strepen, en beschuldig voordat de anderen het doen.
play-aim-tries =
    Je hebt { $count ->
        [one] { $count } poging
       *[other] { $count } pogingen
    }.
play-aim-solo = Loop door het huis en spreek verdenkingen uit om kaarten weg te strepen. Ga daarna naar de Kelder om de moord op te lossen.
play-aim-one-try = Na een foute beschuldiging ben je af.
play-company = Jij bent { $name }. Je speelt met { $others }. Je kaarten: { $hand }.
play-face-up = Open op tafel: { $cards }.
play-starts-by-roll =
    { $is_me ->
        [yes] Jij
       *[no] { $name }
    } gooide het hoogst en begint.
play-starts =
    { $is_me ->
        [yes] Jij
       *[no] { $name }
    } begint.
play-player-name = Speler { $seat }
play-game-number = Dit is spel { $seed } (zie --seed). Je kunt altijd help typen.
play-menu-leads-to = { $item } naar { CARD($room, "the") }
play-menu-ends-turn = { $item } beurt (Enter)
play-menu-elsewhere = { $item } (in de Kelder)
play-menu-not-now = { $item } (niet deze beurt)
play-menu-in-reach = { $item } (binnen bereik)
play-menu-steps =
    { $item } ({ $steps ->
        [one] { $steps } stap
       *[other] { $steps } stappen
    })
play-pick-a-room =
    { $thrown ->
        [0] Kies waar je heen gaat. Je gooit zodra je vertrekt.
       *[other] Je hebt { $thrown } gegooid. Naar welke kamer loop je?
    }
play-next-walk-on = Gooi om verder te lopen.
play-next-suggest-or-move = Spreek hier een verdenking uit, of loop verder.
play-next-suggest = Spreek je verdenking uit.
play-next-guess = Raad de oplossing, of loop verder.
play-next-roll-or-passage = Gooi, of neem de geheime doorgang.
play-next-roll = Gooi de dobbelstenen.
play-next-end-or-accuse = Beëindig je beurt, of beschuldig iemand.
play-next-end = Beëindig je beurt.
play-not-a-move = { $word } staat niet in het menu; typ help voor de rest.
play-which-to-show = { $name } verdenkt { $cards }. Welke kaart laat je zien?
play-your-turn = Jij bent aan de beurt.
play-tries-left =
    Je hebt nog { $count ->
        [one] { $count } poging
       *[other] { $count } pogingen
    }.
play-you-are-here = Bij { $marked } sta je nu.
play-you-are-bound = Je bent op weg naar { $marked }.
play-cards-lying = Er liggen gedekte kaarten in { CARD($names, "the") }.
play-rival-is = { $name } is { $place }.
play-you-accuse = Je beschuldigt { $cards }.
play-you-suggest = Je verdenkt { $cards }.
play-rolls =
    { $is_me ->
        [yes] Je
       *[no] { $name }
    } gooit { $total }.
play-you-walked = Je bent nu { $place }.
play-walked = { $name } is nu { $place }.
play-boxed-in =
    { $is_me ->
        [yes] Je kunt
       *[no] { $name } kan
    } geen kant op.
play-takes-passage =
    { $is_me ->
        [yes] Je
       *[no] { $name }
    } neemt de geheime doorgang naar { CARD($room, "the") }.
play-is-called =
    { $is_me ->
        [yes] Je
       *[no] { $name }
    } wordt naar { CARD($room, "the") } geroepen.
play-leaves-doorway =
    { $is_me ->
        [yes] Je
       *[no] { $name }
    } maakt de deur vrij en gaat { CARD($room, "the") } in.
play-forfeits = { $name } wordt uitgesloten en is af: { $cause }.
play-shows-you = { $name } laat je { CARD($card, "the") } zien. Je noteert Nee.
play-passes = { $name } kan geen kaart laten zien.
play-yes = Ja
play-no = Nee
play-feedback = { $card }: { $answer }. Het staat op je notitieblok.
play-look = Je bekijkt een gedekte kaart: het is { CARD($card, "the") }.
play-you-win = Je hebt gewonnen!
play-you-are-left = Je bent als laatste over en hebt gewonnen!
play-rival-wins = Je hebt verloren: { $name } heeft de zaak opgelost.
play-rival-is-left = Je hebt verloren: { $name } is als laatste over.
play-last-try = Je hebt verloren: dat was je laatste poging.
play-score =
    Je had { $turns ->
        [one] { $turns } beurt
       *[other] { $turns } beurten
    } nodig. Met dezelfde verdeling doet de expert het in { $par }.
play-crime = Het was { $who }, met { CARD($what, "the") }, in { CARD($place, "the") }.
play-crime-of-cards = Het was { $cards }.
play-it-was-you = Ja, je was het al die tijd zelf.
