### What web/src/together says.

together-cover = Tapar mis cartas
together-seats = Que el ordenador juegue por alguien
together-show-table = Ver la mesa en una pantalla grande
together-other-code = Escribir otro código
together-pass-to = Pásale el móvil a { $name }
together-free-seat = Liberar asiento
together-who-plays = Quién juega en el asiento { $number }
together-away = sin conexión
together-person = Una persona
together-type-the-code = Escribe las seis letras que muestra la mesa.
together-code-field = ¿Alguien ha abierto una mesa? Escribe su código.
together-join = Unirme
together-any-suspect = Cualquiera
together-name-of = El nombre del jugador { $number }
together-suspect-of = El sospechoso del jugador { $number }
together-help-of = La ayuda para el jugador { $number }
together-seat = Jugador { $number }
together-own-phones = Varios móviles
together-own-phones-about = Los demás se unen con un código.
together-one-phone = Un solo móvil
together-one-phone-about = Os lo vais pasando.
together-needs-server = Aquí os vais pasando un solo móvil. Para jugar cada cual con el suyo, ejecuta clue serve --lan en un ordenador.
together-or-open = O abre una mesa
together-which-phones = ¿Con qué vais a jugar?
together-players = ¿Cuántos jugadores en total?
together-open = Abrir la mesa
together-most-help = ¿Cuánta ayuda se permite como máximo?
together-local-only = Solo este ordenador tiene acceso a la mesa. Para usar móviles, detén clue serve y vuelve a iniciarlo como clue serve --lan. La mesa seguirá aquí.
together-qr = El enlace como código QR
together-how-to-join = Escanea la imagen con la cámara del móvil. O abre { $page }, toca «Jugar en grupo» y escribe estas letras.
together-move-seat = Seguir en otro dispositivo
together-move-seat-about = Abre esto en tu otro dispositivo. No se lo des a nadie: quien lo tenga puede ver tus cartas y jugar por ti.
together-i-am = Soy { $name }
together-look-at-own = Otra persona quiere ver sus cartas
together-play-too = ¿Juegas tú en este dispositivo?
together-your-name = ¿Cómo te llamas?
together-or-watch = Todos ven cuánta ayuda tienes. Una pantalla que no ocupa asiento muestra la mesa a todos, sin las cartas de nadie.
together-seats-left =
    La partida empezará cuando { $count ->
        [one] se una un jugador más
       *[other] se unan { $count } jugadores más
    }.
together-name-first = Escribe primero tu nombre.
together-table = Mesa { $code }
together-take-seat = Sentarme
together-lost = Se ha perdido la conexión. La partida seguirá sola cuando vuelva.
