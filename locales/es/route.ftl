### Where to go.

route-heading = Adónde ir
route-next-turn = Adónde ir en tu próximo turno
route-stop = Párate en { $square }.
route-better-passage = Si aún no has tirado, es mejor ir por el pasadizo secreto { CARD($room, "to") }.
route-may-look = Si allí hay una carta boca abajo, mírala.
route-chances = Probabilidad de llegar con una tirada, empezando por la mejor habitación: { $told }.
route-odd-throw =
    Ten en cuenta que con { $count ->
        [one] un dado
       *[other] { SPELLED($count) } dados
    } no se puede sacar un { $thrown }.
route-called = Una sugerencia te ha llevado { CARD($room, "to") }.
route-at-start = Estás en tu casilla de salida.
route-on-square = Estás en { $square }.
route-you-are = Estás { $place }.
route-suggest = Haz tu sugerencia.
route-stay = Quédate y haz aquí tu sugerencia.
route-passage = Ve por el pasadizo secreto { CARD($room, "to") }.
route-roll = Tira los dados.
route-boxed-in = Otros peones te cierran el paso, así que te quedas donde estás.
route-no-room = Con un { $thrown } no llegas a ninguna habitación.
route-pass-by = Con un { $thrown }, deja atrás { CARD($rooms, "the") }.
route-enter = Con un { $thrown }, entra en { CARD($room, "the") }.
route-stop-short = Párate en { $square }, { $goal }.
route-walk-until = Avanza hasta quedarte { $goal }.
route-from-that-door = Desde la puerta de { $door }: { $way }.
route-from-the-door = Desde la puerta: { $way }.
route-up = { $steps } hacia arriba
route-down = { $steps } hacia abajo
route-left = { $steps } a la izquierda
route-right = { $steps } a la derecha
route-how-to-place =
    { $audience ->
        [file] indícalo con --from
        [prompt] añade from LUGAR
       *[page] toca en el tablero el sitio donde estás
    }
route-may-be-called = Si desde entonces una sugerencia ha movido tu peón, { $how }.
route-missed-turn = En el registro no hay nada de tu último turno; si moviste, { $how }.
route-ways-unknown = No se conocen los caminos de este tablero.
route-place-outdated = Has tenido un turno desde que estabas en { CARD($room, "the") }, así que no se sabe dónde estás.
route-place-unknown = No se sabe dónde estás.
route-say-place =
    { $audience ->
        [file] Usa --from con una habitación, start o FILA,COLUMNA, o bien --rooms con las que tengas a tu alcance.
        [prompt] Escribe from HABITACIÓN, from start o from FILA,COLUMNA, o bien consejo y las habitaciones a tu alcance.
       *[page] Toca en el tablero el sitio donde estás.
    }
route-say-reach =
    { $audience ->
        [file] Usa --rooms con las habitaciones a tu alcance.
        [prompt] Escribe consejo y las habitaciones a tu alcance.
       *[page] Elige las habitaciones a las que llegas.
    }
route-may-stay = Puedes hacer una sugerencia en { CARD($room, "the") } sin moverte.
route-type-roll = Luego escribe lo que has sacado, por ejemplo: tirada 8
route-type-line-and-roll = Luego escribe la misma línea, con tu tirada al final.
route-type-move = Para anotarlo, escribe: yo move { $square }
