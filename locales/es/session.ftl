### The companion at the terminal. Of the words that one types, only those of typed.ftl are translated.

session-help =
    Jugadas. Basta el principio de un nombre, y da igual el orden de las cartas.
      mora puñal cocina > bob           sugiere el siguiente, y Bob enseña carta
      ann: mora puñal cocina > bob pu   sugiere Ann, y ves que Bob enseña el Puñal
    { "  ." }.. > nadie                       nadie puede enseñar carta
    { "  ." }.. > bob, dan puñal              enseñan varios    ... > dan, skip cat
      mora puñal cocina                 aún sin respuesta: ¿qué carta enseñas?
      siguiente                         quien tiene el turno no sugiere nada
      bob tiene cuerda   bob no tiene cuerda   sobre tiene mora   hand CARTAS
      bob acusa > mal                   o > bien; sin cartas, las que sugirió
      bob tiene cuerda o puñal    nadie tiene cocina    mora cuerda missed > bob
      bob asks cat cuerda puñal > sí    bob reveals cuerda [to cat]   bob peeks cat
      bob asks cat cuerda > unheard     no has oído la respuesta
      bob is out    bob moves cocina    ... > bob, doubt cat
    Preguntas
      hoja   pronóstico   porqué CARTA [DUEÑO]   historial
      seen (lo que han visto de tu mano)   if JUGADA (una prueba que no se guarda)
      consejo [HABITACIONES]   detalles [HABITACIONES]   acusar?
    Con tablero. Un LUGAR es una habitación, start o FILA,COLUMNA.
      tirada 8 [from LUGAR]   from LUGAR   mapa
    { "  [" }QUIÉN] moves HABITACIÓN o FILA,COLUMNA
    { "  [" }QUIÉN] pasadizo   [QUIÉN] stays (para sugerir sin moverse)
      pawn mora   pawns mora prado ? (por orden de asiento)   house [REGLA VALOR]
    Despistes
      audit   confirmar [N [QUIÉN]]   mal [N] [LO CORRECTO]   doubt N [QUIÉN]
      rate 5% (con qué frecuencia se pasa por error)
    Correcciones
      deshacer   rehacer   edit N JUGADA   insert N JUGADA   delete N   note N TEXTO
      size bob 4   sizes 5 5 4 4   seats ann cat bob
      spare cuerda 1 (las que sobran boca arriba, y cuántas boca abajo)
      rename bob rob   yo bob   rules speed
    Costumbres, para los consejos
      bob bluffs, never bluffs, repeats, forgets, deduces, is careless,
      has no habits
    Para conservar una línea imposible: mend LETRA, mend N JUGADA, drop N o unsure.
    Escribe salir para irte. Todo lo aceptado ya está guardado.
    { "" }
session-repair-prompt = arreglo
session-over-prompt = fin
session-how-to-repair = Arréglalo con mend LETRA, edit N JUGADA, delete N, size o seats. Si no sabes qué está mal, escribe unsure. Con audit verás todas las conjeturas.
session-not-recorded = No se ha anotado.
session-how-to-keep = Si la línea nueva está mal, basta con que la escribas otra vez. Para conservarla: mend LETRA acepta una de las conjeturas de arriba, mend N > RESPUESTA o mend N JUGADA reescribe una jugada, y drop N la borra. Si no sabes qué está mal, escribe unsure. Con audit verás todas las conjeturas.
session-repair-is-held = Sigue habiendo una contradicción. Ese arreglo queda pendiente con la línea nueva, y solo se guardará si otro más la resuelve.
session-log-is-as-it-was = El registro se queda como estaba.
session-add-the-answer = No se anota nada hasta que añadas la respuesta, por ejemplo: > bob
session-name-the-shown-card = Si dices qué carta has enseñado, como en > yo cuerda, se te podrá aconsejar que vuelvas a enseñar la misma.
session-how-to-accuse = Luego escribe: yo acuso CARTAS > bien, o > mal
session-see-review = Con clue review puedes repasar la partida.
session-no-pile-after-all = Con tantas cartas en tu mano, no queda ninguna boca abajo.
session-take-a-look = Puedes mirar una carta boca abajo. Luego escribe: undealt tiene CARTA
session-what-if = Qué pasaría (no se guarda):
session-greeting =
    { $file } tiene { $events ->
        [one] { $events } jugada
       *[other] { $events } jugadas
    }. Escribe una línea como "mora puñal cocina > bob", o ayuda.
session-nothing-recorded = No se ha anotado nada: { $cause }
session-dropped = Se descarta la sugerencia ({ $cards }), porque no tiene respuesta.
session-skipped = { $name } no hace ninguna sugerencia.
session-suggests = { $name } sugiere { $cards }.
session-would-prove = Eso demostraría la solución: { $cards }.
session-cannot-happen = Eso no puede pasar: { $cause }.
session-setup-checked = La preparación queda marcada como comprobada.
session-event-checked = La jugada { $number } queda marcada como comprobada.
session-event-gone = Se ha quitado: { $event }
session-note-gone = Se ha quitado la nota de la jugada { $number }: "{ $note }"
session-event-count =
    El registro tiene ahora { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }.
session-new-game = Nueva partida. Pulsa Intro para aceptar la respuesta entre corchetes, o escribe volver para ir a la pregunta anterior. Ediciones: { $editions }.
session-players = { $count } jugadores: { $names }.
session-if-all-are-dealt = Si en tu mesa se reparten todas las cartas, responde ninguna.
session-name-face-up = Di cuáles están boca arriba.
session-ask-edition = Edición [{ $usual }]
session-ask-players = Jugadores por orden de turno, del primero al último
session-ask-viewer = Quién eres tú (- si solo miras) [{ $usual }]
session-ask-rules = Reglas: { $names } [{ $usual }]
session-ask-spare =
    Cartas sobrantes: cuáles hay boca arriba y cuántas boca abajo [{ $usual ->
        [0] ninguna
       *[other] { $usual }
    }]
session-ask-sizes = Cartas de cada mano por orden de asiento, { $fewest } o { $most } [Intro: no lo sé]
session-ask-hand = Tu mano ({ $cards })
session-ask-pawns = Peones por orden de asiento, o solo el tuyo [Intro: omitir]
