### Entries that may be wrong, and what a proof rests on.

audit-likely-slips = Despistes probables (conjeturas)
audit-checks = Qué conviene comprobar (con el riesgo de que la solución falle por ahí)
audit-envelopes = Sobres más probables, contando con los despistes
audit-too-large = Eso da por buenas todas las anotaciones: la partida es demasiado grande para revisarlas.
audit-how-to-answer = Escribe confirmar si la anotación es correcta, mal si no lo es, o audit para ver más.
audit-how-to-answer-any = Responde indicando la jugada, por ejemplo: confirmar 5 cat, o mal 5 cat.
audit-has-none =
    { $is_me ->
        [yes] No tengo ninguna
       *[no] { $name } no tiene ninguna
    }
audit-card-stands = Sí, era esa carta
audit-entry-stands = Sí, está bien anotado
audit-has-one =
    { $is_me ->
        [yes] Tengo una
       *[no] { $name } tiene una
    }
audit-mend-entry = Corregir la anotación
audit-mend-holder = La tenía { $what }
# The key is the text of audit-truth-nobody.
audit-mend-shower =
    { $what ->
        [nadie] Nadie enseñó carta
       *[other] La enseñó { $what }
    }
audit-mend-card = La carta era { CARD($what, "the") }
audit-mend-named = Poner { $what }
audit-choice-has = { $name } tiene { CARD($cards, "object") }
audit-choice-shown-by = { $name } enseñó carta
# Follows words-or, whose "o" would have to be "u" before "otra".
audit-another = alguna otra opción
audit-slip-overlooked = En la jugada { $event }, { $name } no vio que tenía { CARD($cards, "object") }
audit-slip-pass = En la jugada { $event }, { $name } pasó por error
# The key is the text of audit-truth-nobody.
audit-slip-shower =
    { $right ->
        [nadie] En la jugada { $event } no enseñó carta { $name } ni nadie
       *[other] En la jugada { $event } no fue { $name } quien enseñó carta, sino { $right }
    }
audit-slip-did-show = En la jugada { $event }, { $right } sí enseñó carta
audit-slip-did-not-show = En la jugada { $event }, { $name } no enseñó carta
audit-slip-shown-card = En la jugada { $event }, { $name } no enseñó { CARD($card, "the") }, sino { CARD($right, "the") }
audit-slip-named-card = Hay una carta equivocada en la jugada { $event }: debería poner { $right }
audit-slip-hand = La mano de { $name } está mal en la jugada { $event }: debería poner { $right }
audit-slip-seen-with = En la jugada { $event }, quien tenía { CARD($card, "object") } no era { $name }, sino { $right }
audit-slip-outcome =
    La acusación de la jugada { $event } fue { $correct ->
        [yes] errónea
       *[no] correcta
    }
audit-slip-sizes = El tamaño de una mano está mal: { $right }
audit-slip-seats = El orden de los asientos está mal: { $right }
audit-slip =
    { $is_one_of_two ->
        [yes] { $what }, y además hubo otro despiste.
       *[no] { $what }.
    }
audit-truth-as-said = aplicar
audit-truth-nobody = nadie
audit-truth-instead = { $new } en vez de { $old }
audit-truth-size-from = { $name } tiene { $cards } y { $other } una menos
audit-truth-size = { $name } tiene { $cards } y las demás manos quedan en duda
audit-truth-swapped = { $one } y { $other } van al revés
audit-truth-reversed = se juega en el otro sentido
audit-more-slips = Y { $count } más, con menor probabilidad.
audit-if-passed = { $name } de verdad no tiene { CARD($cards, "object") } (jugada { $event })
audit-if-nobody-showed = de verdad nadie enseñó carta (jugada { $event })
audit-if-showed = { $name } de verdad enseñó carta (jugada { $event })
audit-if-showed-card = { $name } de verdad enseñó { CARD($card, "the") } (jugada { $event })
audit-if-named = las cartas se anotaron tal como se nombraron (jugada { $event })
audit-if-hand = la mano de { $name } es la que se anotó (jugada { $event })
audit-if-has = { $name } de verdad tiene { CARD($card, "object") } (jugada { $event })
audit-if-outcome = la acusación acabó tal como se anotó (jugada { $event })
audit-if-sizes = los tamaños de las manos son correctos
audit-if-seats = el orden de los asientos es correcto
audit-look-again =
    { $is_me ->
        [yes] Vuelve a mirar tus cartas.
       *[no] Pídele a { $name } que vuelva a mirar.
    }
audit-count-hands = Pide que cuenten las cartas.
audit-check-seats = Compruébalo.
audit-check-entry = Comprueba esa anotación.
audit-question-pass =
    { $is_me ->
        [yes] Vuelve a mirar tus cartas: ¿tienes { CARD($cards, "object") }? Si no, { $then }
       *[no] Pídele a { $name } que vuelva a mirar: ¿tiene { CARD($cards, "object") }? Si no, { $then }
    }
audit-question = Comprueba que { $condition }. Si es así, { $then }
audit-how-to-answer-pass = Escribe confirmar si { $name } no tiene ninguna, mal si tiene alguna, o audit para ver más.
audit-proven-if = Está demostrado si { $condition }.
audit-no-hinge = Nada depende de una sola anotación: un único despiste no cambiaría el resultado.
audit-enough = Ya se ha comprobado lo suficiente.
audit-nothing-to-check = No merece la pena comprobar ninguna anotación.
audit-risk = La probabilidad de que esta solución falle por un despiste es del { $risk }.
audit-alarm = Lo anotado es posible, pero es mucho más probable que haya un despiste ({ $chance }).
audit-test-by-suggesting =
    Si no puedes preguntar, antes de acusar sugiere { $must_walk ->
        [yes] { $crime }, si consigues llegar
       *[no] { $crime }
    }: así todos vuelven a mirar sus cartas.
audit-rate = Se supone que quien tiene una de las cartas nombradas pasa por error el { $percent }{ "\u00A0" }% de las veces.
audit-no-slip-weighed = No se tiene en cuenta ningún despiste.
audit-as-written = La probabilidad de que todas las anotaciones sean correctas es del { $chance }.
audit-left-out = Para ahorrar tiempo se omiten los despistes menos probables, que suman el { $chance }.
audit-rests-on-a-guess = Se basa en un arreglo hecho por conjetura, que cambió o mantuvo { $parts }.
