### Said by the library and by the page alike.

puzzle-solved =
    { $hints ->
        [0] Énigme résolue, sans aucune astuce !
        [one] Énigme résolue, avec 1 astuce.
       *[other] Énigme résolue, avec { $hints } astuces.
    }
together-bot = Ordinateur ({ $bot })
position-won = { $name } a gagné.
play-who-will-you-be = Qui voulez-vous être ?
play-page-waiting-for = On attend { $name }
reasons-why-not-all = Pourquoi tout ne peut pas être vrai
words-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
page-new-game = Nouvelle partie
advice-in-the-envelope = Dans l'enveloppe
