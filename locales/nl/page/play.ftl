### What web/src/play says.

play-seats = De spelers
play-last-named = De laatst genoemde kaarten
play-sealed = De oplossing zit in de envelop.
play-my-cards = Je kaarten
play-you-look = Je bekijkt een gedekte kaart
play-not-in-envelope =
    Die { $count ->
        [one] zit
       *[other] zitten
    } dus niet in de envelop.
play-hands = Wie welke kaarten had
play-hints-taken =
    Je hebt { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    } gebruikt voor je markeringen.
play-feed = Wat er net is gebeurd
play-slow = Langzaam
play-normal = Normaal
play-quick = Snel
play-pace = Hoe snel spelen de anderen?
play-how-to-play = Zo speel je
play-share = Deel dit spel
play-download = Download het opgeslagen spel
play-you-are = Jij bent { $me }.
play-begin = Spelen maar
play-share-about = Dit is verdeling { $seed }. Wie de link opent, krijgt jouw plaats en jouw kaarten.
play-table = Tafel
play-noted = Gezien
play-skip-ahead = Overslaan
play-go-on = Verder
play-show = Laat een kaart zien
play-roll = Gooien
play-go = Kies een kamer
play-suggest = Verdenk
play-end = Einde beurt
play-guess = Raad
play-rematch = Nog een keer
play-result = De uitslag
play-stay = Blijf en verdenk
play-passage = Geheime doorgang: { $room }
play-hint = Hint
play-naming-key = Een doorgestreepte kaart zit niet in de envelop. Je eigen kaarten hebben een stip.
play-follow = Doe dat
play-if-wrong = Heb je het fout, dan ben je af.
play-where-to = Waar wil je heen?
play-help-hints = Schema en hints
play-help-grid = Alleen schema
play-help-pencil = Alleen potlood
play-other-rules = Deze kaartenset vraagt om andere regels, dus de variant is nu { $rules }.
play-unplayable = Met deze kaartenset kun je geen spel spelen.
play-bad-seed = Het nummer van een verdeling is een geheel getal.
play-rival = Tegenstander { $number }
play-players = Hoeveel spelers, met jou erbij?
play-linked-deck = De kaartenset van deze verdeling
play-deck = Welke kaarten?
play-game = Welke variant?
play-more = Andere kaarten, of een verdeling op nummer
play-seed = Het nummer van de verdeling
play-any-seed = Willekeurig
play-deal = Deel de kaarten
play-damaged-link = Deze link is beschadigd of onvolledig. Vraag er opnieuw om.
play-link = De link
play-copy-link = Kopieer de link
play-face-up = Open, voor iedereen te zien
play-shows-you = { $holder } laat je dit zien
play-help = Hoeveel hulp wil je?
