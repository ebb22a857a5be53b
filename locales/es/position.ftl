### What is proven, and the odds.

position-cards-held = Cartas
position-yes = SÍ
position-face-up = boca arriba
position-proven = demostrado
position-top-envelopes = Sobres con mayor probabilidad exacta
position-top-estimates = Sobres con mayor probabilidad estimada
position-more-tied = y otros, empatados con el último
position-more-behind = y otros, menos probables
position-nothing-new = No se demuestra nada nuevo.
position-grid-key =
    SÍ la tiene seguro   - seguro que no   { $is_exact ->
        [yes] % exacto de los repartos que encajan
       *[no] ~% estimado de los repartos
    }
position-spectator = un espectador
position-heading =
    Tras { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }, con lo que sabe { $name }: { $deals }.
position-deals-uncounted = hay demasiados repartos para contarlos
position-one-deal = encaja 1 reparto
position-deals-rounded = encajan unos { $whole },{ $fraction } x 10^{ $power } repartos
position-deals = encajan { $count } repartos
position-estimated = Las probabilidades se estiman con una muestra de repartos, con un margen de unos { $points } puntos porcentuales (confianza del 95{ "\u00A0" }%). Aun así, todas las marcas están demostradas.
position-incomplete =
    La lista está incompleta: se ha agotado el cálculo con { $count ->
        [one] { $count } casilla en duda, que quizá se pueda demostrar
       *[other] { $count } casillas en duda, que quizá se puedan demostrar
    }.
position-nothing-else = { $name } no tiene nada más.
position-no-longer = Ya no está demostrado: { $finding }
position-headline-over = Fin de la partida
position-headline-out = Estás fuera
position-headline-proven = Solución demostrada
position-headline-open = Aún sin demostrar
position-won-with = Ha ganado { $name }. La solución era: { $cards }.
position-out = Has fallado tu acusación, así que no puedes volver a acusar.
position-proven-to-be = La solución está demostrada: { $cards }.
position-verdict-proven = El registro demuestra lo que hay en el sobre: { $detail }
position-verdict-open = Aún no está demostrado lo que hay en el sobre.
position-last-left = Ha ganado { $name }, porque no queda nadie más en juego.
position-out-of-tries = No ha ganado nadie, y ya no quedan acusaciones.
position-draw = La partida no puede seguir, así que acaba en empate.
position-envelope-has = El sobre tiene { CARD($cards, "object") }.
position-still-possible = Posibilidades que quedan: { $counts }.
