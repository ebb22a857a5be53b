### Said by the library and by the page alike.

puzzle-solved =
    { $hints ->
        [0] Solved, without a hint!
        [one] Solved, with 1 hint.
       *[other] Solved, with { $hints } hints.
    }
together-bot = Computer ({ $bot })
position-won = { $name } has won.
play-who-will-you-be = Who will you be?
play-page-waiting-for = Waiting for { $name }
reasons-why-not-all = Why they cannot all be true
words-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
page-new-game = New game
advice-in-the-envelope = In the envelope
