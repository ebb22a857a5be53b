### What web/src/setup says.

setup-kind = Tipo { $number }
setup-remove-kind = ¿Quitar { $name } y sus cartas?
setup-cards-of = Las cartas de { $title }
setup-are-suspects = Son sospechosos
setup-are-rooms = Son habitaciones
setup-forget-deck-question = ¿Olvidar la baraja { $name }? Sus partidas la conservan.
setup-deck-name = ¿Cómo se llama la baraja?
setup-deck-how = Escribe una carta por línea, o sepáralas con comas o con punto y coma. El sobre tiene una carta de cada tipo.
setup-add-kind = Añadir un tipo de carta
setup-forget-deck = Olvidar esta baraja
setup-discard = Descartar
setup-discard-question = ¿Descartar los cambios de esta baraja?
setup-keep-deck = Guardar baraja
setup-me = Yo
setup-is-me = { $title } soy yo
setup-move-up = Subir: { $title }
setup-remove = Quitar: { $title }
setup-players = ¿Quién juega, por orden de turno?
setup-add-player = Añadir jugador
setup-watching = Solo miro
setup-renaming = Todas las jugadas de { $was } pasan a ser de { $name }.
setup-not-known = No se sabe
setup-pawn = Peón
setup-size = Cartas
setup-habit = Costumbre
setup-details-about = Todo esto es opcional. Los peones ayudan a saber adónde ir, y las costumbres afinan los consejos.
setup-group-name = ¿Cómo se llama este grupo?
setup-forget-group-question = ¿Olvidar el grupo { $name }?
setup-seat-group = ¿Qué grupo juega?
setup-keep-group = Guardar estos jugadores como grupo
setup-forget-group = Olvidar este grupo
setup-misfit =
    La mano de { $name } tiene { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }. Cámbiala para que cuadre con su tamaño.
setup-player = Jugador { $number }
setup-not-a-count = «{ $text }» no es un número entero de cartas.
setup-who-am-i = Toca «Yo» junto a tu nombre, o di que solo miras.
setup-own-deck = Mi propia baraja
setup-edition = ¿Con qué caja juegas?
setup-edit-cards = Cambiar las cartas
setup-hand = ¿Qué cartas tiene { $name }? Deben cuadrar con el tamaño de su mano.
setup-own-map = Mi propio mapa
setup-as-in-the-box = Como en la caja: { $usual }
setup-rules = Reglas
setup-face-down = ¿Cuántas cartas hay boca abajo?
setup-face-up = ¿Qué cartas hay boca arriba?
setup-house-rules = Reglas de la casa
setup-marking = ¿Quién marca la hoja?
setup-marking-solver = La página
setup-marking-solver-about = Marca todo lo que está demostrado y da consejos.
setup-marking-me = Yo
setup-marking-me-about = La página revisa mis marcas cuando se lo pido.
setup-details = Peones, tamaños de mano y costumbres
setup-spare = Reglas y cartas sobrantes
setup-groups = Grupos con los que sueles jugar
setup-save = Guardar cambios
setup-start = Empezar partida
setup-title = La preparación
setup-my-deck = Mi baraja
setup-deck-needs-name = La baraja necesita un nombre.
setup-deck-name-taken = Ya tienes una baraja que se llama { $name }.
setup-deck-needs-rooms = Indica qué tipo de carta son las habitaciones.
setup-deck-roles = Un mismo tipo de carta no puede ser a la vez las habitaciones y los sospechosos.
setup-edition-about = Algunas de sus cartas: { $about }.
