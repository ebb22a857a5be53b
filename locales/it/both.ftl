### Said by the library and by the page alike.

puzzle-solved =
    { $hints ->
        [0] Risolto, e senza aiutini!
        [one] Risolto, con un aiutino.
       *[other] Risolto, con { $hints } aiutini.
    }
together-bot = Computer ({ $bot })
position-won = { $name } ha vinto.
play-who-will-you-be = Chi vuoi essere?
play-page-waiting-for = In attesa di { $name }
reasons-why-not-all = Perché non possono essere tutti veri
words-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }
page-new-game = Nuova partita
advice-in-the-envelope = Nella busta
