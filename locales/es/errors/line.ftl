### Faults of typed lines.

line-error-neither-command-nor-event = { $word } no es un comando ni una jugada; escribe ayuda
line-error-is-a-question = una línea con ? no es un hecho; con porqué CARTA DUEÑO verás lo que se sabe, y con if JUGADA, lo que se deduciría
line-error-no-cards-before-arrow = di las cartas antes del >
line-error-arrow-missing-before = falta el > antes de { $word }, como en: mora puñal cocina > bob
line-error-stray-arrow = solo las sugerencias y las acusaciones llevan una parte con >
line-error-no-cards = di también las cartas
line-error-no-card-after-or = pon una carta a cada lado de "o"
line-error-no-card-to-explain = di una carta, por ejemplo: porqué cuerda
line-error-no-room = di al menos una habitación
line-error-no-player = falta el nombre de un jugador
line-error-card-comes-first = di primero la carta y luego su dueño, por ejemplo: porqué cuerda bob
line-error-ambiguous-cards = { $text } es ambiguo: podría ser { $readings }
line-error-word-after-name = aquí no tiene sentido { $word } después de { $name }
line-error-showed-alone = primero van las cartas y luego quién enseñó, como en: mora puñal cocina > bob puñal; si has visto una carta de otra manera, escribe NOMBRE tiene CARTA
line-error-passes-alone = di solo quién enseñó, como en: mora puñal cocina > bob; si alguien no hace ninguna sugerencia, escribe siguiente
line-error-has-takes-one-card = "tiene" admite una carta, o varias unidas por "o"; para una mano entera, escribe NOMBRE hand CARTAS
line-error-reveals-one-or-all = "reveals" admite una carta o una mano entera
line-error-no-yes-or-no = una pregunta a un solo jugador termina con > sí, > no, > unheard, o con > y la carta que has visto
line-error-nothing-missed = se nombra una carta de cada categoría, así que no ha quedado ninguna sin oír
line-error-no-shower = después del >, di quién enseñó carta o escribe nadie
line-error-suggester-shows = { $name } ha hecho esta sugerencia, así que no puede enseñar carta (pon primero a quien sugiere, como en ann: ...)
line-error-skipped-shows = a { $name } no se le pregunta, así que no puede enseñar carta
line-error-shows-twice = { $name } aparece dos veces
line-error-no-answer = falta la respuesta: termina con > y quién enseñó carta, o con > nadie
line-error-no-outcome = una acusación termina con > bien o > mal
line-error-last-suggestion-is-of = la última sugerencia fue de { $name }, así que di las cartas de esta acusación
line-error-no-suggestion-yet = no hay ninguna sugerencia de la que tomar las cartas, así que di cuáles son
line-error-bad-feedback = aquí no tiene sentido { $text }; el resultado carta por carta es "mal all" o "mal but CARTAS"
line-error-undo-takes-nothing = deshacer y rehacer no llevan nada detrás; para borrar una jugada, usa delete N
line-error-no-event-number = { $command } necesita el número de una jugada, de 1 a { $last }; escribe historial para verlas
line-error-delete-takes-one = delete borra las jugadas de una en una
line-error-no-note-text = escribe la nota después del número; para quitarla, usa note { $number } -
line-error-no-event-text = escribe la jugada después de su número, por ejemplo: { $number } ann: mora puñal cocina > bob
line-error-no-repair-letter = escribe mend y la letra de una conjetura, o mend N JUGADA
line-error-no-repair-choice = añade lo que eliges después de { $typed }: { $choices }
line-error-no-place = di una habitación, o una casilla con su fila y su columna, contadas desde 0 arriba a la izquierda, como en 7,12
line-error-place-of-pawn-unknown = el registro no dice dónde está { $name }; di la habitación, por ejemplo: move cocina
line-error-no-known-passage = no se conoce ningún pasadizo secreto donde está { $name }; di la habitación, por ejemplo: move cocina
line-error-no-roll = di el total que has sacado, por ejemplo: tirada 8, o tirada 8 from cocina
line-error-no-house-value = { $rule } puede ser { $values }
line-error-pawn-for-each = di tu peón, o uno para cada uno de los { $players } jugadores por orden de asiento, con ? si no sabes alguno
line-error-one-starting-room = di una sola habitación
line-error-no-spare-cards = di qué cartas hay boca arriba y cuántas boca abajo, por ejemplo: spare cuerda 1, o spare ninguna
line-error-open-sizes-first = los tamaños de las manos no cuadrarían; déjalos antes en duda con: sizes ?
line-error-no-player-and-size = indica un jugador y un número o ?, por ejemplo: size bob 4
line-error-change-sizes-together = los tamaños de las manos no cuadrarían; cambia varios a la vez, por ejemplo: sizes 5 5 4 ?
line-error-size-for-each =
    indica { $players ->
        [one] { $players } tamaño
       *[other] { $players } tamaños
    }, uno por jugador y por orden de asiento, con ? si no sabes alguno
line-error-not-a-size = { $word } no es ni un número ni ?
line-error-seat-everyone = nombra a los { $players } jugadores por orden de asiento
line-error-too-few-players = nombra al menos a dos jugadores, por ejemplo: Ana Luis Eva (con comas, si algún nombre lleva espacios)
line-error-wrong-hand-size = has nombrado { $words }, y tienes { $fewest }
line-error-impossible-hand = esa no puede ser tu mano: tiene una carta que está boca arriba, o una mezcla de tipos imposible
line-error-not-on-the-menu = { $text } no está en el menú
line-error-with = { $rest } con { $last }
