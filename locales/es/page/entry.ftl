### What web/src/entry says.

entry-offer-proven = Poner las cartas demostradas
entry-offer-advised = Poner las cartas aconsejadas
entry-offer-last = Poner la última sugerencia
entry-several = Han enseñado varios, o no se preguntó a todos
entry-doubtful = ¿De quién es la respuesta dudosa?
entry-confirmed = ¿Quién ha vuelto a mirar?
entry-exempt = ¿Qué cartas no se podían enseñar según las reglas?
entry-seen-by = ¿Quién más la ha visto?
entry-by-card = Cada carta ha tenido su respuesta
entry-right-cards = ¿Qué cartas eran correctas?
entry-suppose = Probar sin guardar
entry-note = Una nota
entry-number = Su número en el historial
entry-bad-number = Escribe un número entero de 1 a { $last }.
entry-start-over = Reiniciar
entry-kind-suggest = sugiere
entry-kind-accuse = acusa
entry-kind-reveal = He visto una carta
entry-whose-card = ¿De quién es la carta?
entry-kind-reveal-to-all = Todos han visto una carta
entry-kind-hand = Una mano entera
entry-whose-hand = ¿De quién es la mano?
entry-kind-lacks = Alguien no tiene ciertas cartas
entry-who-lacks = ¿Quién no las tiene?
entry-kind-has-one = Alguien tiene una de varias cartas
entry-who-has-one = ¿Quién tiene una de ellas?
entry-kind-unheld = Nadie tiene ciertas cartas
entry-kind-ask = pregunta
entry-kind-peek = Alguien ha espiado una carta
entry-who-peeked = ¿Quién ha espiado?
entry-kind-out = Alguien queda fuera
entry-who-is-out = ¿Quién queda fuera?
entry-kind-move = Alguien se ha movido
entry-who-moved = ¿Quién se ha movido?
entry-refused = Esto no se ha anotado: { $entry } { $why }
entry-mend = Corregir
entry-title-edit = Cambiar la jugada { $number }
entry-title-insert = Antes de la jugada { $number }
entry-what-if = ¿Qué pasaría? No se guarda
entry-title-hand = ¿Qué cartas tienes?
entry-title = ¿Qué ha pasado?
entry-who = Quién
entry-kind = Tipo de jugada
entry-more = Más opciones
entry-missed = No lo he oído
entry-see-what-follows = Ver qué se deduce
entry-save-hand =
    { $isKnown ->
        [yes] Guardar { $count } de { $most } cartas
       *[no] Guardar { $count } { $count ->
            [one] carta
           *[other] cartas
        } (son { $fewest } o { $most } por mano)
    }
entry-save-shows =
    Guardar: { $count ->
        [one] enseña { $count }
       *[other] enseñan { $count }
    }
entry-save = Guardar
entry-resize = Otro tamaño de mano
entry-try-another = Probar otra
entry-it-happened = Ha pasado: guardar
entry-if-asked = Si te preguntan, enseña «{ $card }»: { $reason }.
entry-who-showed = ¿Quién ha enseñado carta?
entry-nobody = Nadie
entry-which-card-mine = ¿Qué carta has enseñado?
entry-which-card = ¿Qué carta ha enseñado { $name }?
entry-forgotten = No me acuerdo
entry-not-seen = No la he visto
entry-not-asked = ¿A quién no se ha preguntado?
entry-was-it-right = ¿Era correcta la acusación?
entry-right = Era correcta
entry-wrong = Era errónea
entry-peeked-at = ¿De quién era la carta?
