### Said by the library and by the page alike.

puzzle-solved =
    { $hints ->
        [0] ¡Resuelto, y sin pistas!
        [one] Resuelto con 1 pista.
       *[other] Resuelto con { $hints } pistas.
    }
together-bot = Ordenador ({ $bot })
position-won = Ha ganado { $name }.
play-who-will-you-be = ¿Quién quieres ser?
play-page-waiting-for = Esperando a { $name }
reasons-why-not-all = Por qué no pueden ser todas ciertas
words-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
page-new-game = Nueva partida
advice-in-the-envelope = En el sobre
