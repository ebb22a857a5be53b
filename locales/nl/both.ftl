### Said by the library and by the page alike.

puzzle-solved =
    { $hints ->
        [0] Opgelost, zonder hint!
        [one] Opgelost, met 1 hint.
       *[other] Opgelost, met { $hints } hints.
    }
together-bot = Computer ({ $bot })
position-won = { $name } heeft gewonnen.
play-who-will-you-be = Wie wil je zijn?
play-page-waiting-for = Wachten op { $name }
reasons-why-not-all = Waarom ze niet allemaal waar kunnen zijn
words-cards =
    { $count ->
        [one] { $count } kaart
       *[other] { $count } kaarten
    }
page-new-game = Nieuw spel
advice-in-the-envelope = In de envelop
