### A game that is played, as the page tells it.

play-page-opponent =
    { $bot ->
        [forgetful] Olvidadizo
        [stubborn] Cabezota
        [person] Persona
        [gambler] Atrevido
        [logic] Lógico
        [focused] Astuto
        [expert] Experto
       *[other] { $bot }
    }
play-page-about-opponent =
    { $bot ->
        [forgetful] se le olvidan las cartas
        [stubborn] se aferra a una corazonada
        [person] juega como la gente
        [gambler] se arriesga pronto
        [logic] no se le escapa nada
        [focused] pregunta con intención
       *[expert] se fija en cómo juegas
    }
play-page-show-a-card = Enseña una carta
play-page-your-turn = Te toca
play-page-turn-of = Turno de { $name }
play-page-out = Estás fuera de la partida y solo enseñas cartas.
play-page-seat-yours = Tú
play-page-seat-idle = Solo responde
play-page-seat-out = fuera de la partida
play-page-way-enter = Entrar en { CARD($room, "the") }
play-page-way-wait = Pararse cerca { CARD($room, "of") }, para entrar en otro turno
play-page-way-head-for =
    Ir hacia { CARD($room, "the") }, a { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
play-page-dealt = Te han repartido estas cartas: { $cards }.
play-page-partly-right = Has fallado, aunque has acertado con { CARD($cards, "the") }.
play-page-outcome =
    Has { $correct ->
        [yes] acertado
       *[no] fallado
    }.
play-page-you-accused = Acusas { $crime }.
play-page-you-moved = Vas { CARD($room, "to") }.
play-page-stopped =
    { $is_me ->
        [yes] Te paras
       *[no] { $name } se para
    } en el pasillo.
play-page-suggested =
    { $is_me ->
        [yes] Sugieres
       *[no] { $name } sugiere
    } { $crime }.
play-page-you-showed = Tú enseñas { CARD($card, "the") }.
play-page-showed-you = { $name } te enseña { CARD($card, "the") }.
play-page-showed-a-card = { $name } enseña una carta.
play-page-nobody-showed =
    { $is_new ->
        [yes] Nadie tiene una carta nueva que enseñar.
       *[no] Nadie puede enseñar carta.
    }
play-page-you = tú
play-page-passed =
    { $has_me ->
        [yes] { $names } { $count ->
            [one] pasas
           *[other] pasáis
        }
       *[no] { $names } { $count ->
            [one] pasa
           *[other] pasan
        }
    }.
play-page-knew-all =
    Lo que { $is_me ->
        [yes] habías
       *[no] { $name } había
    } visto demostraba todas las cartas.
play-page-knew-some =
    { $is_me ->
        [yes] Te has arriesgado
       *[no] { $name } se ha arriesgado
    }: nada demostraba aún que el sobre tuviera { CARD($cards, "object") }.
play-page-knew-title =
    Cómo lo { $is_me ->
        [yes] has sabido
       *[no] ha sabido { $name }
    }
play-page-how-walk = En tu turno, tira los dados y ve a una habitación. Allí sugieres cartas que podrían estar en el sobre, y tienes que nombrar la habitación en la que estás.
play-page-how-suggest = En tu turno, sugiere cartas que podrían estar en el sobre.
play-page-how-first-shows = El primer jugador que tenga una de ellas te la enseña, solo a ti. Así sabes que esa carta no está en el sobre.
play-page-how-all-show = Cada jugador que tenga una de ellas te la enseña, solo a ti. Así sabes que esa carta no está en el sobre.
play-page-how-shown-once = Cada carta se enseña una sola vez, así que quien pasa puede tener una que ya has visto.
play-page-how-face-down =
    { $count ->
        [one] Hay una carta que no se reparte y queda boca abajo.
       *[other] Las { $count } cartas que no se reparten quedan boca abajo.
    } Por eso, una carta que nadie enseña puede estar ahí y no en el sobre.
play-page-how-guess =
    Cuando lo tengas claro, baja al Sótano y prueba a adivinar. Tienes { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }.
play-page-how-accuse = Cuando creas que lo sabes, acusa. Si aciertas, ganas; si fallas, quedas fuera de la partida.
play-page-how-accuse-again = Cuando creas que lo sabes, acusa. Tienes { $count } intentos.
play-page-how-aim = En el sobre se esconde una carta de cada tipo. Averigua cuáles son.
play-page-how-cellar-odds = Incluso jugando a la perfección, solo se gana la mitad de las partidas.
play-page-how-feedback = Después de cada intento sabrás qué cartas has acertado.
play-page-is-choosing = { $name } tiene una carta que enseñar.
play-page-to-move = Todos están esperando a { $name }.
