### What the library says only to the page.

page-enter-hand = Anotar mis cartas
page-enter-suggestion = Sugiere { $name }
page-setup-changed = Se ha cambiado la preparación.
page-event-changed = Se ha cambiado: { $event }
page-classic = Clásico
page-classic-about = Tira los dados y recorre el tablero.
page-speed = Rápido
page-speed-about = Nombra cualquier habitación, sin tablero.
page-all-show = Todos enseñan
page-all-show-about = Todo el que puede enseña una carta.
page-cellar = Sótano
page-cellar-about = Resuélvelo en solitario, en tres intentos.
page-open-chance = Es así en el { $chance } de los repartos que encajan.
page-proven = Está demostrado.
page-undone = Se ha deshecho: { $change }
page-redone = Se ha rehecho: { $change }
page-habit =
    { $habit ->
        [bluffs] Va de farol
        [never-bluffs] Nunca va de farol
        [repeats] Repite cartas
        [forgets] Olvida cartas
        [deduces] No se le escapa nada
       *[careless] No se fija
    }
page-house-rule =
    { $rule ->
        [dice] Número de dados
        [look] Mirar las cartas boca abajo
        [leftovers] Cartas sobrantes
        [suggest-again] Volver a sugerir en la misma habitación
        [accuse-from] Dónde se puede acusar
        [last-player-left] El último jugador que queda
       *[board] Tablero
    }
page-house-value =
    { $key ->
        [never] nunca
        [when-unrefuted] cuando nadie puede enseñar
        [in-rooms] en las habitaciones
        [in-the-centre] en el centro
        [dealt] se reparten
        [face-up] boca arriba
        [face-down] boca abajo
        [if-called] si te ha llevado allí una sugerencia
        [yes] siempre
        [anywhere] en cualquier sitio
        [a-room] en una habitación
        [the-centre] en el centro
        [wins] gana
        [plays-on] sigue jugando
        [classic] clásico
        [steps] clásico, sin casillas
        [unknown] desconocido
        [none] ninguno
       *[other] { $word }
    }
page-put-back = Se ha recuperado: { $event }
