### Faults of set-ups, events, commands and moves.

game-error-undealt =
    { $audience ->
        [file] "undealt" es { $count }
       *[other] habría { $count } boca abajo
    }
game-error-not-classic = la edición { $name } no tiene las cartas clásicas
game-error-no-categories = una edición necesita al menos una categoría
game-error-empty-category = la categoría { $name } no tiene cartas
game-error-unclear-roles = una baraja que indica papeles necesita una categoría de "rooms", y como mucho una de "suspects"
game-error-no-players = una partida necesita al menos un jugador
game-error-reserved-name-on-page = un jugador no puede llamarse { $name }, porque es un sitio donde van cartas
game-error-reserved-name = un jugador no puede llamarse { $name }: "{ $key }" es un sitio donde van cartas
game-error-too-few-hidden =
    la categoría { $category } tiene { $hidden } sin descubrir, pero { $needed ->
        [1] el sobre necesita
       *[other] el sobre y los jugadores necesitan
    } { $needed }
game-error-hand-is-one-of-each = { $player } tiene una mano de { $given }, pero con estas reglas cada mano tiene { $size } cartas
game-error-undealt-is-fixed = { $undealt }, pero estas reglas dejan { $rest } cartas sin repartir
game-error-too-many-undealt = { $undealt }, pero solo hay { $hidden } cartas para repartir
game-error-sizes-too-large = las manos suman { $given }, pero se reparten { $dealt } cartas
game-error-sizes-too-small =
    las manos suman { $given }, pero se reparten { $dealt } cartas; { $audience ->
        [file] pon las demás en "face_up" o "undealt"
        [prompt] las demás son cartas sobrantes
       *[page] anota las demás en Reglas y cartas sobrantes
    }
game-error-too-few-characters = esta baraja no tiene personajes suficientes para jugar con las reglas "{ $rules }"
game-error-table-size = con esta edición, las reglas "{ $rules }" son para { $sizes } jugadores, no para { $players }
game-error-deck-too-small = esta baraja es demasiado pequeña para las reglas "{ $rules }"
game-error-one-seat-only = las reglas "{ $rules }" admiten un asiento, no { $seats }
game-error-no-board = la edición { $deck } no tiene tablero, porque en él falta { CARD($room, "the") }; se juega con las reglas speed o all-show, o con un mapa propio
game-error-board-unknown = no se puede jugar en un tablero desconocido; indica su mapa
game-error-needs-board = un reglamento con tablero
game-error-needs-centre = un mapa con una habitación sin carta que haga de centro
game-error-needs-other-rules = otro reglamento
game-error-unplayable = una partida con "{ $rule }: { $value }" necesita { $needed }
game-error-not-a-pawn = { CARD($card, "the") } no es un sospechoso, así que no es un peón
game-error-two-go-first = solo puede empezar un jugador
game-error-pawn-twice = dos jugadores tienen el peón { CARD($card, "of") }
game-error-not-a-rate = { $text } no es una frecuencia de despistes; indica una probabilidad de 0 a 0.5, como 0.02 o 2%
game-error-player-is-gone = nombra a { $name }, que ya no estaría en la mesa
game-error-dealt-by-rules = en esta partida el reparto lo fijan las reglas, así que no admite tamaños de mano ni cartas sobrantes
game-error-foreign = tiene una carta o un jugador que no son de esta partida
game-error-not-one-of-each = hace falta una carta de cada tipo, y aquí hay { $tallies }
game-error-role-shown = enseñada
game-error-role-exempt = exenta
game-error-role-right = acertada
game-error-not-named = la carta { $role }, { $card }, no está entre las nombradas ({ $named })
game-error-no-answer-in-file = no hay ninguna respuesta anotada: indica "refuted_by" (un nombre, o null si nadie pudo enseñar carta) o enumera las "responses"
game-error-no-answer = no hay ninguna respuesta anotada: hay que haber preguntado al menos a un jugador
game-error-no-cards = hace falta al menos una carta
game-error-missed-and-named = la categoría { $category } figura como no oída, pero se nombra una de sus cartas
game-error-question-misses = solo una sugerencia puede tener cartas "missed"
game-error-gave-no-answer = { $name } no dio ahí ninguna respuesta, así que no se puede poner en duda ni confirmar
game-error-doubtful-and-confirmed = la respuesta de { $name } figura a la vez como dudosa y como confirmada
game-error-peeks-at-own-hand = { $name } no puede espiar su propia mano
game-error-not-a-spot = se esperaba una habitación, o [fila, columna]
game-error-answered-and-unheard = tiene respuesta, así que no puede ser también "unheard"
game-error-two-kinds-of-answer = indica "refuted_by" o "responses", pero no las dos cosas
game-error-shown-by-nobody = { CARD($card, "the") } figura en "shown", pero "refuted_by" no nombra a nadie
game-error-nobody-in-quotes = { $text } no es un jugador; si nadie pudo enseñar carta, escribe null sin comillas
game-error-card-without-show = "showed" es false, pero en "card" figura { CARD($card, "the") }
game-error-own-suggestion = { $name } no puede desmentir su propia sugerencia ni responder a ella
game-error-answers-twice = { $name } responde dos veces
game-error-all-exempt = { $name } enseñó carta, pero todas las cartas nombradas están exentas
game-error-exempt-and-shown = la carta { CARD($card, "of") } figura a la vez como exenta y como enseñada
game-error-shown-twice = dos jugadores enseñan { CARD($card, "the") }
game-error-hand-size = la mano anotada tiene { $words }, pero la de { $player } es de { $size }
game-error-feedback-disagrees =
    "correct" es { $correct ->
        [yes] true
       *[no] false
    }, pero en "right" hay { $right } de { $all } cartas
game-error-feedback-disagrees-typed =
    la acusación fue { $correct ->
        [yes] correcta
       *[no] errónea
    }, pero acertó { $right } de sus { $all } cartas
game-error-none-named =
    0 { $category ->
        [suspect] sospechosos
        [weapon] armas
        [room] habitaciones
        [item] objetos
        [location] lugares
        [planet] planetas
        [ship] naves
       *[other] cartas de { $category }
    }
game-error-no-such-event = no existe la jugada { $number }: el registro tiene { $count }
game-error-no-such-puzzle = un enigma tiene un nivel de 1 a 4, y un número entero como semilla
game-error-nothing-to-undo = no hay nada que deshacer
game-error-nothing-to-redo = no hay nada que rehacer
game-error-no-conflict-at-prompt = no hay ninguna contradicción que arreglar; las jugadas anteriores se cambian con edit y delete
game-error-no-conflict = no hay ninguna contradicción que arreglar
game-error-too-large-to-audit = esta partida es demasiado grande para buscar despistes
game-error-nothing-to-check-on-page = esa anotación no está en duda
game-error-nothing-to-check = esa anotación no está en duda; con audit verás las que sí, y puedes responder así: confirmar 5 cat
game-error-nothing-to-doubt = en { $words } no queda ninguna respuesta que poner en duda; corrige o borra alguna jugada
game-error-has-no-answers = la jugada { $number } no es una sugerencia ni una pregunta, así que no tiene respuestas
game-error-no-such-repair = esa no es ninguna de las conjeturas sobre el despiste
game-error-needs-repair-on-page = arregla primero la contradicción
game-error-needs-repair = antes hay que arreglar el registro, porque { $cause }
game-error-no-viewer-in-file = los consejos son para un jugador: indica el tuyo en la clave "me" del registro
game-error-no-viewer = en esta partida solo miras, así que no hay consejos
game-error-show-to-self = la carta se le enseña a quien ha hecho la sugerencia, no a ti
game-error-nothing-to-show = no consta que tengas ninguna de esas cartas
game-error-no-board-to-measure = no se conocen los caminos del tablero de esta edición; di a qué habitaciones llegas
game-error-no-board-to-draw = esta partida no tiene un tablero de casillas que dibujar
game-error-place-unknown =
    el registro no dice dónde estás; { $audience ->
        [file] añade --from con una habitación, start o FILA,COLUMNA
        [prompt] añade una habitación, start o FILA,COLUMNA, por ejemplo: tirada 8 from cocina
       *[page] toca en el tablero el sitio donde estás
    }
game-error-pawn-unknown =
    tu casilla de salida depende de cuál sea tu peón; { $audience ->
        [file] dale un "pawn" a tu jugador en el registro
        [prompt] dilo primero, por ejemplo: pawn mora
       *[page] elígelo en la preparación
    }
game-error-no-start-square = tu peón no tiene casilla de salida en este tablero
game-error-no-squares = este tablero no tiene casillas; di una habitación
game-error-not-on-the-board = ningún peón puede estar en la fila { $row }, columna { $column }; las dos se cuentan desde 0, empezando arriba a la izquierda
game-error-square-taken = { $name } está en la fila { $row }, columna { $column }, y dos peones no pueden compartir casilla; si ese peón ya se ha movido, anota antes su movimiento
game-error-truth-cannot-be = ningún reparto tiene las cartas reales indicadas: cada mano debe estar completa, ninguna carta puede estar en dos sitios y el sobre tiene una de cada categoría
game-error-one-card-wanted = di una sola carta
game-error-work-ran-out = el cálculo se ha agotado antes de encontrar la primera jugada imposible
game-error-impossible = la jugada { $at } es imposible: se contradice con { $others }
game-error-game-is-over = La partida ha terminado.
game-error-game-has-moved-on = La partida ha avanzado desde que se eligió eso.
game-error-must-show = Enseña { CARD($cards, "the") }.
game-error-nobody-asked = Nadie ha pedido ver una carta.
game-error-refused = Las reglas no permiten eso ahora.
game-error-no-passage = Aquí no hay ningún pasadizo secreto.
game-error-table-asks-the-impossible = La tabla de reglas pide algo que esta acción no puede hacer.
game-error-no-way-from-square = No puedes ir allí desde esta casilla.
game-error-no-way-from = No puedes ir allí desde { CARD($place, "the") }.
game-error-nowhere-to-walk = No hay adónde ir.
game-error-wrong-room = En una sugerencia se nombra la habitación en la que estás.
game-error-accuse-in-a-room = Solo puedes acusar en una habitación.
game-error-accuse-in-centre = Solo puedes acusar en { CARD($name, "the") }.
game-error-contest-size = una partida tiene de 2 a 6 jugadores
game-error-reset-first = se esperaba "reset" o "done"
game-error-bot-holds-none = el bot no tiene ninguna de estas cartas
game-error-no-such-message = no es un mensaje del protocolo
game-error-no-deal-fits = ningún reparto encaja con esta mano
game-error-not-a-seat = { $word } no es un asiento de 0 a { $last }
game-error-not-a-card = { $word } no es una carta
