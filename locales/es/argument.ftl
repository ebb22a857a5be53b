### The steps of a proof, in the game's own words.

argument-by-exclusion = Cada carta está en un solo sitio, así que { $fact }.
argument-search-proves = Hay demasiados casos para enumerarlos aquí, pero al examinarlos todos se ve que, en cualquier reparto que encaje con estas jugadas y con los tamaños de las manos, { $fact }.
argument-search-refutes = Hay demasiados casos para enumerarlos aquí, pero al examinarlos todos se ve que ningún reparto encaja con estas jugadas y con los tamaños de las manos.
argument-event = Jugada { $number }: { $event }
argument-has = { $names } tiene { CARD($cards, "object") }
argument-does-not-have =
    { $names } no { $count ->
        [one] tiene
       *[other] tienen
    } { CARD($cards, "object") }
argument-so = Así que { $fact }.
argument-face-up = La preparación dice qué cartas están boca arriba, así que { $fact }.
argument-event-says = La jugada { $event } dice que { $fact }.
argument-suppose = Supongamos que { $fact }.
argument-refuted = Así que lo que se supuso en el paso { $step } es falso: { $fact }.
argument-both = Las dos cosas no pueden ser ciertas a la vez.
argument-none-to-show = Entonces no queda ninguna, y eso es imposible.
argument-wrong-accusation = La acusación de la jugada { $event } ({ $cards }) fue errónea.
argument-would-be-right = Entonces habría sido correcta, y eso es imposible.
argument-only-left = Eso deja solo { $cards }, así que { $fact }.
argument-too-few-left =
    { $left ->
        [0] Entonces no queda nada
        [one] Entonces solo queda { $cards }
       *[other] Entonces solo quedan { $cards }
    }, y eso es imposible.
argument-crowd =
    { $count ->
        [one] El paso { $steps } necesita
       *[other] Los pasos { $steps } necesitan
    } { $needed ->
        [one] una carta
       *[other] { SPELLED($needed) } cartas distintas
    } y solo hay { $cards ->
        [one] una
       *[other] { SPELLED($cards) }
    }, { $is_clash ->
        [yes] lo cual es imposible
       *[no] de modo que no queda ninguna para nadie más
    }.
argument-room-for =
    { $room ->
        [0] ninguna
        [one] una
       *[other] { SPELLED($room) }
    } para { $name }
argument-only-with =
    Así que solo { $holders } puede tener { CARD($cards, "object") } ({ $count ->
        [one] una carta
       *[other] { SPELLED($count) } cartas
    }).
argument-room = Por los tamaños de las manos, caben como mucho estas cartas: { $each }.
argument-no-room = Hay más cartas que huecos, y eso es imposible.
argument-room-is-taken = Esas cartas llenan todos los huecos. Así que { $fact }.
argument-shows =
    { $subject } { $were_answers ->
        [yes] enseñó carta en
       *[no] tiene una de las cartas de
    } { $count ->
        [one] la jugada
       *[other] las jugadas
    } { $each }.
argument-apart-for = Ninguna carta que pueda tener { $name } aparece en dos de esas jugadas.
argument-apart = Ninguna carta aparece en dos de esas jugadas.
argument-at-most =
    { $is_known ->
        [yes] solo { $cards }
       *[no] como mucho { $cards }
    }
argument-overfull = Eso suma { $cards }, pero { $name } tiene { $most }, así que es imposible.
argument-holds-no-more = { $subject } tiene { $most }, así que { $fact }.
argument-full = Eso suma { $cards }, y { $name } tiene { $most }, así que no cabe nada más: { $fact }.
argument-demand =
    Así que { $name } tiene { $count ->
        [one] una
       *[other] { SPELLED($count) }
    } { $has_others ->
        [yes] más de
       *[no] de
    } estas cartas: { $cards }.
argument-has-one = { $name } tiene { CARD($cards, "object") }, según la jugada { $event }.
argument-missed =
    { $category ->
        [suspect] al sospechoso
        [weapon] el arma
        [room] la habitación
        [item] el objeto
        [location] el lugar
        [planet] el planeta
        [ship] la nave
       *[other] la carta de { $category }
    } que no se oyó
argument-showed = { $name } enseñó { CARD($cards, "the") } en la jugada { $event }.
argument-holds =
    { $name } tiene { $is_known ->
        [yes] { $cards }
       *[no] al menos { $cards }
    }.
argument-only-place = Así que la tiene { $name }.
argument-no-place = Entonces no puede estar en ningún sitio, y eso es imposible.
argument-nor = { $first }, ni { $second }
argument-not-with = La carta { CARD($card, "of") } no la tiene { $holders }.
argument-so-many-cards =
    { $count ->
        [one] una carta
       *[other] { SPELLED($count) } cartas
    }
argument-cite-setup = por la preparación
argument-cite =
    { $kind ->
        [step] { $count ->
            [one] paso
           *[other] pasos
        } { $steps }
        [shown] se vio en { $events }
        [passed] por pasar en { $events }
        [hand] mano anotada en { $events }
        [accusation] acusación de { $events }
       *[event] por { $events }
    }
