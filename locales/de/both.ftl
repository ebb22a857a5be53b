### Said by the library and by the page alike.

puzzle-solved =
    { $hints ->
        [0] Gelöst, ganz ohne Tipp!
        [one] Gelöst, mit einem Tipp.
       *[other] Gelöst, mit { $hints } Tipps.
    }
together-bot = Computer ({ $bot })
position-won = { $name } hat gewonnen.
play-who-will-you-be = Wer möchtest du sein?
play-page-waiting-for = Warten auf { $name }
reasons-why-not-all = Warum nicht alles stimmen kann
words-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
page-new-game = Neue Partie
advice-in-the-envelope = Im Umschlag
