### What to do, and why.

recommendation-no-room = No llegas a ninguna habitación.
recommendation-nothing-to-learn = No se puede averiguar más: ninguna sugerencia distingue una carta boca abajo de una del sobre.
recommendation-title-check = Antes, una comprobación
recommendation-title-gamble = No es seguro, pero compensa
recommendation-title-accuse-later = Acusa en tu turno
recommendation-title-go-and-accuse = Ve a acusar
recommendation-title-accuse = Acusa ya
recommendation-title-now = Te toca
recommendation-title-ending = No acuses todavía
recommendation-title-later = Tu próximo turno
recommendation-later = Cuando te toque, { $plan }
recommendation-check =
    { $asked ->
        [0] Haz una comprobación antes de acusar.
        [1] Haz una segunda comprobación antes de acusar; serán tres como mucho.
       *[other] Haz una última comprobación antes de acusar.
    }
recommendation-make-for = Dirígete { CARD($room, "to") }
recommendation-go-and-suggest = { $way } y sugiere { $crime }.
recommendation-suggest = Sugiere { $crime }.
recommendation-gamble = Arriésgate y acusa: { $cards }.
recommendation-go-and-gamble = { $way } y arriésgate a acusar: { $cards }.
recommendation-go-and-accuse =
    { $way } y { $is_proven ->
        [yes] acusa
       *[no] prueba a adivinar
    }: { $cards }.
recommendation-on-the-way-to-accuse =
    { $way }, para después { $is_proven ->
        [yes] acusar
       *[no] probar a adivinar
    }: { $cards }.
recommendation-accuse-now = Acusa ya: { $cards }.
recommendation-accuse = Acusa: { $cards }.
recommendation-guess = Prueba a adivinar: { $cards }.
recommendation-look = Ve a mirar las cartas boca abajo.
recommendation-end-turn = Termina tu turno sin acusar.
recommendation-way-stay = Quédate en { CARD($room, "the") }
recommendation-way-passage = Ve por el pasadizo secreto { CARD($room, "to") }
recommendation-way-enter = Ve { CARD($room, "to") }
recommendation-way-step-out = Sal para volver a entrar en { CARD($room, "the") }
recommendation-way-head-for = Avanza hacia { CARD($room, "the") }
recommendation-way-roll = Tira los dados
recommendation-way-wait = Quédate donde estás
recommendation-then-accuse = acusa: { $cards }.
recommendation-only-looks = Ya solo las cartas boca abajo pueden decirte algo más.
recommendation-wins = Ganas { $often }.
recommendation-no-guess = Es mejor esperar que arriesgarse.
recommendation-after-the-roll = Si sacas lo suficiente, ve { CARD($room, "to") }.
recommendation-boxed-in = Otros peones te cierran el paso.
recommendation-worth-the-walk = Compensa más que cualquier habitación a tu alcance.
recommendation-way-to-learn = Por ahí se va adonde más puedes averiguar.
recommendation-earns-a-look = Si nadie puede enseñar carta, podrás mirar una de las que están boca abajo.
recommendation-nothing-to-test = Ningún rival puede enseñar una carta que pudiera estar en el sobre.
recommendation-sure-proof = Cualquier respuesta demuestra lo que hay en el sobre.
recommendation-likely-proof = Es probable que la respuesta demuestre lo que hay en el sobre.
recommendation-own-cards = Tú tienes { CARD($cards, "object") }, así que cualquier carta que te enseñen será nueva.
recommendation-tests = Así compruebas si el sobre tiene { CARD($cards, "object") }.
recommendation-proven-unless = Está demostrado, salvo que alguien se haya despistado, y la probabilidad de eso es del { $risk }.
recommendation-proven = Está demostrado.
recommendation-tries-always-win = Con los intentos que te quedan, siempre puedes dar con la solución.
recommendation-tries-win = Si aprovechas bien tus intentos, ganas el { $chance } de las veces.
recommendation-guess-is-right = La probabilidad de acertar en este intento es del { $right }.
recommendation-guess-because = Es una conjetura: { $hunch }.
recommendation-just-a-guess = Es una conjetura.
recommendation-gamble-wins = Ganas { $often }, frente al { $waiting } si esperas.
recommendation-hunch-showed-instead = { $name } te enseñó { CARD($shown, "the") } y no { CARD($it, "the") }
recommendation-hunch-showed = { $name } eligió enseñarte { CARD($shown, "the") }
recommendation-hunch-asked =
    { $times ->
        [1] { $name } preguntó por { CARD($it, "the") }
        [2] { $name } preguntó dos veces por { CARD($it, "the") }
       *[other] { $name } preguntó { SPELLED($times) } veces por { CARD($it, "the") }
    }
recommendation-hunch-asked-instead = { $name } preguntó por { CARD($instead, "the") } y no por { CARD($it, "the") }
recommendation-next-turn = Tal como están las cosas, la próxima vez te convendría sugerir { $crime }.
