### What frames a proof.

reasons-not-minimal = El cálculo se ha agotado antes de comprobar que hacen falta todas.
reasons-by-resolution = Por resolución, donde dueño:carta significa que ese dueño tiene esa carta:
reasons-nothing-to-prove = La casilla sigue en duda, así que no hay nada que demostrar.
reasons-no-bearing = Ninguna jugada ha aclarado gran cosa todavía.
reasons-no-short-proof = No se ha encontrado ninguna demostración por resolución lo bastante corta para leerla.
reasons-has = { $name } tiene { CARD($card, "object") }
reasons-does-not-have = { $name } no tiene { CARD($card, "object") }
reasons-may-have = { $name } podría tener { CARD($card, "object") }
reasons-open = Aún no se sabe si { $fact }: es así en el { $chance } de los repartos que encajan.
reasons-from-setup = { $claim }. Basta la preparación para deducirlo.
reasons-from-events = { $claim }. Se deduce de { $events }.
reasons-shift = Con eso, la probabilidad pasó del { $before } al { $after }.
reasons-given-denial = se supone lo contrario
reasons-given-face-up = las cartas boca arriba
reasons-given-one-place = { CARD($card, "the") } está en un solo sitio
reasons-given-hand-size = cuántas cartas tiene { $name }
reasons-resolved = { $first } y { $second }, sobre { $variable }
