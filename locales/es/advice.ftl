### What the advice rests on, and which card to show.

advice-choices = Tus opciones, según la probabilidad de ganar
advice-suggestions = Sugerencias, según la probabilidad de ganar
advice-next-suggestions = Sugerencias para tu próximo turno, según la probabilidad de ganar
advice-telling-suggestions = Sugerencias, empezando por la que más aclara
# Headings over two columns of figures, which end at the 6th and the 14th letter.
advice-envelopes = exacta  aprox.  Sobres
# Headings over two columns of figures, which end at the 5th and the 13th letter.
advice-exact-and-likely = exac.  aprox. (conjetura según cómo juegan los demás)
advice-rivals = Rivales (conjeturas)
advice-more = Añade --details para ver las demás opciones y las cifras.
advice-not-yet = No acuses todavía.
advice-either-way = Lo que elige un jugador también dice algo del resto de su mano, así que la probabilidad puede subir o bajar.
advice-no-hunch = Ninguna elección de un rival la ha cambiado mucho por sí sola.
advice-unusual-answers = Los consejos y los rivales del ordenador están pensados para partidas en las que se responde hasta que alguien enseña carta, o en las que responden todos. Estas reglas son distintas, así que puede que elijan mal. Las marcas y las probabilidades exactas siguen valiendo.
advice-proven-out = Está demostrado que { CARD($card, "the") } no está en el sobre.
advice-proven-in = Está demostrado que { CARD($card, "the") } está en el sobre.
advice-likely-chance = El sobre tiene { CARD($card, "object") } en el { $exact } de los repartos que encajan. Por cómo han jugado los demás, la probabilidad parece ser del { $likely }.
advice-shift =
    { $hunch }, lo que { $rises ->
        [yes] sube
       *[no] baja
    } la probabilidad { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
advice-so-many-more =
    y { $count } más, { $is_tie ->
        [yes] con igual o menor probabilidad
       *[no] con menor probabilidad
    }
advice-more-left-out =
    y hay más, { $is_tie ->
        [yes] con igual o menor probabilidad
       *[no] con menor probabilidad
    }
advice-rival-is-close = { $name } gana en su próximo turno { $often }.
advice-rival-is-far = { $name } todavía no está cerca.
advice-rival-habits = Parece que { $name } { $habits }.
advice-show = Enseña { CARD($card, "the") }: { $reason }.
advice-pass = No tienes ninguna de esas cartas, así que pasas.
advice-hand-unknown = Anota tu mano y podrás saber qué carta te conviene enseñar.
advice-show-only-one = es la única de esas cartas que tienes
advice-show-seen = { $name } ya ha visto esa carta
advice-show-largest = hay { $size } { $cards }, así que es la carta que menos desvela
advice-show-again = ya has enseñado esa carta a { $names }
advice-show-any = da lo mismo una carta que otra
advice-seen-known = { CARD($cards, "object") }
advice-seen-one-of = una de estas ({ $cards })
advice-seen-both = { $first }, y también { $second }
advice-seen = De tus cartas, { $name } ha visto { $cards }.
advice-seen-none = { $name } no ha visto ninguna de tus cartas.
advice-habit-careless = nombra cartas al azar
advice-habit-forgets = nombra cartas que ya se han enseñado
advice-habit-repeats = vuelve a nombrar la misma carta
advice-habit-crosses-off = solo tacha las cartas que le enseñan
advice-habit-presses = vuelve a preguntar por cartas que nadie ha enseñado
advice-habit-never-own = nunca nombra una carta suya
advice-habit-bluffs = va de farol con sus propias cartas
advice-habit-deduces = se fija en los turnos de los demás
