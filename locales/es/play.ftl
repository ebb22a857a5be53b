### A game that is played.

play-help =
    Responde con un número o un nombre; bastan las primeras letras.
    En cualquier momento puedes escribir:
      pista          qué hacer y por qué   detalles    más opciones y sus cifras
      porqué CARTA   los motivos de lo que se sabe de una carta
      lista          tu lista de cartas    hoja        quién tiene qué, con cifras
      mapa           dónde estás           historial   lo que ha pasado hasta ahora
      volver         dejar un menú         salir       parar; la partida se guarda
    También cabe una jugada entera en una línea: sugerir mora cuerda
    { "" }
play-any-character = Escribe un número, un nombre o salir. Da lo mismo un personaje que otro.
play-character-prompt = Tu personaje
play-move-prompt = Te toca
play-show-prompt = Enseñar
play-where-prompt = Adónde
play-no-hints = Esta partida se juega sin pistas.
play-no-match = Nadie ha podido enseñarte una carta.
play-you-are-out = Has fallado. Quedas fuera de la partida, y desde ahora solo enseñas cartas.
play-time-to-guess = Con sugerencias ya no se puede averiguar más. Es hora de adivinar, en el Sótano.
play-checklist = Lista: ¿está en el sobre?
play-checklist-key = * deducido por el programa   % probabilidad exacta
play-cellar-adjoins = El Sótano comunica con todas las habitaciones.
play-title = Cluedo, con las reglas "{ $rules }"
play-aim-race = Haz sugerencias para descartar cartas, y acusa antes que los demás.
play-aim-tries =
    Tienes { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }.
play-aim-solo = Recorre la mansión y haz sugerencias para descartar cartas; luego baja al Sótano a resolver el crimen.
play-aim-one-try = Si fallas la acusación, quedas fuera de la partida.
play-company = Tú eres { $name }. Juegas con { $others }. Tus cartas: { $hand }.
play-face-up = Boca arriba: { $cards }.
play-starts-by-roll =
    { $is_me ->
        [yes] Empiezas tú
       *[no] Empieza { $name }
    }, por sacar la tirada más alta.
play-starts =
    { $is_me ->
        [yes] Empiezas tú
       *[no] Empieza { $name }
    }.
play-player-name = Jugador { $seat }
play-game-number = Esta es la partida { $seed } (para repetirla, usa --seed). Escribe ayuda cuando quieras.
play-menu-leads-to = { $item } { CARD($room, "to") }
play-menu-ends-turn = { $item } el turno (Intro)
play-menu-elsewhere = { $item } (en el Sótano)
play-menu-not-now = { $item } (no en este turno)
play-menu-in-reach = { $item } (a tu alcance)
play-menu-steps =
    { $item } ({ $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    })
play-pick-a-room =
    { $thrown ->
        [0] Elige adónde vas. Los dados se tiran al salir.
       *[other] Has sacado un { $thrown }. Elige hacia qué habitación vas.
    }
play-next-walk-on = Tira los dados para seguir avanzando.
play-next-suggest-or-move = Haz aquí una sugerencia o sigue tu camino.
play-next-suggest = Haz tu sugerencia.
play-next-guess = Prueba a adivinar o sigue tu camino.
play-next-roll-or-passage = Tira los dados o ve por el pasadizo secreto.
play-next-roll = Tira los dados.
play-next-end-or-accuse = Termina tu turno o acusa.
play-next-end = Termina tu turno.
play-not-a-move = { $word } no está en el menú; escribe ayuda para ver lo demás.
play-which-to-show = { $name } sugiere { $cards }. ¿Qué carta enseñas?
play-your-turn = Te toca.
play-tries-left =
    { $count ->
        [one] Te queda { $count } intento
       *[other] Te quedan { $count } intentos
    }.
play-you-are-here = { $marked } es donde estás.
play-you-are-bound = { $marked } es adonde vas.
play-cards-lying = Hay cartas boca abajo en { CARD($names, "the") }.
play-rival-is = { $name } está { $place }.
play-you-accuse = Acusas: { $cards }.
play-you-suggest = Sugieres: { $cards }.
play-rolls =
    { $is_me ->
        [yes] Sacas
       *[no] { $name } saca
    } un { $total }.
play-you-walked = Ahora estás { $place }.
play-walked = { $name } está ahora { $place }.
play-boxed-in =
    { $is_me ->
        [yes] No tienes
       *[no] { $name } no tiene
    } por dónde salir.
play-takes-passage =
    { $is_me ->
        [yes] Vas
       *[no] { $name } va
    } por el pasadizo secreto { CARD($room, "to") }.
play-is-called =
    La sugerencia { $is_me ->
        [yes] te lleva
       *[no] lleva a { $name }
    } hasta { CARD($room, "the") }.
play-leaves-doorway =
    { $is_me ->
        [yes] Dejas libre la puerta y entras
       *[no] { $name } deja libre la puerta y entra
    } en { CARD($room, "the") }.
play-forfeits = { $name } se retira y queda fuera de la partida: { $cause }.
play-shows-you = { $name } te enseña { CARD($card, "the") }. Se marca con un No en tu lista.
play-passes = { $name } no tiene ninguna carta que enseñar.
play-yes = Sí
play-no = No
play-feedback = { $card }: { $answer }. Queda anotado en tu lista.
play-look = Miras una carta boca abajo: es { CARD($card, "the") }.
play-you-win = ¡Has ganado!
play-you-are-left = ¡Has ganado, porque no queda nadie más en juego!
play-rival-wins = Has perdido: { $name } ha resuelto el caso.
play-rival-is-left = Has perdido: solo queda { $name } en juego.
play-last-try = Has perdido: era tu último intento.
play-score =
    Has necesitado { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }. Con el mismo reparto, el experto necesita { $par }.
play-crime = Fue { CARD($who, "the") }, con { CARD($what, "the") }, en { CARD($place, "the") }.
play-crime-of-cards = La solución era: { $cards }.
play-it-was-you = Sí, habías sido tú.
