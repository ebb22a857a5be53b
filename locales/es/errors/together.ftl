### What a shared table refuses.

together-error-rules-for-one = estas reglas son para un solo jugador; elige otras para jugar en grupo
together-error-no-person = deja al menos un asiento libre para una persona
together-error-full = en esta mesa no queda ningún asiento libre
together-error-name-taken = en esta mesa ya hay alguien que se llama { $name }
together-error-suspect-taken = otra persona ya ha elegido { CARD($suspect, "to") }
together-error-no-such-seat = en ese asiento no hay ninguna persona
together-error-not-dealt = la partida empieza cuando todos los asientos están ocupados
together-error-not-over = la partida aún no ha terminado
together-error-only-opener = eso solo puede hacerlo quien abrió la mesa
together-error-not-seated = no tienes asiento en esta mesa
together-error-stood-in-for = el ordenador está jugando por ti; pídele tu asiento a quien abrió la mesa
together-error-too-much-help = esta mesa no permite tanta ayuda
together-error-no-hints = estás jugando sin pistas
