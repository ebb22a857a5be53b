### The rules of a box and of a house.

rules-how-to-change = Para cambiar una, escribe por ejemplo: house accuse from a room. Con un - en vez del valor se anula el cambio.
rules-stand-in = No se conocen las casillas de esta caja, así que los pasos se cuentan en el tablero clásico.
rules-centre = el centro
rules-look-when-unrefuted = Si nadie puede enseñarte una carta, puedes mirar una de ellas.
rules-look-in-rooms = Entra en las habitaciones donde están y míralas.
rules-look-in-centre = Entra en { CARD($centre, "the") } y míralas.
rules-look-somehow = Míralas como permita tu caja. Si en tu mesa no se miran nunca, pon la regla de la casa "look" en "never".
rules-accuse-in-a-room = Para acusar tienes que estar en una habitación.
rules-accuse-in-centre = Para acusar tienes que estar en { CARD($centre, "the") }.
rules-lay-down = { $cards } boca abajo
rules-lay-up = { $cards } boca arriba
rules-aside = Con este número de jugadores, las reglas dejan { $piles }.
rules-as-stand-in = { $word }, a falta del suyo
rules-own-map = tu propio mapa
rules-from-tables = según las tablas de reglas
rules-switch =
    { $rule }: { $is_house_rule ->
        [yes] { $value }, regla de la casa
       *[no] { $value }
    } ({ $choices })
rules-house = Se juega con reglas de la casa. { $rules }
rules-house-rule = { $rule }: { $value }.

## What the built-in turn table says.

rules-says-no-board = En esta partida no hay tablero.
rules-says-choose-first = Elige primero adónde vas.
rules-says-roll-first = Tira primero los dados.
rules-says-moved-already = Ya has movido en este turno.
rules-says-no-passage = Aquí no hay ningún pasadizo secreto.
rules-says-not-in-a-room = Para hacer una sugerencia tienes que estar en una habitación.
rules-says-cellar-has-no-card = El Sótano no tiene carta, así que aquí no puedes hacer sugerencias.
rules-says-guess-in-cellar = Solo puedes adivinar en el Sótano.
rules-says-suggest-first = Haz primero tu sugerencia.
rules-says-suggested-already = Ya has hecho una sugerencia en este turno.
rules-says-leave-first = Tienes que salir de esta habitación antes de hacer una sugerencia en ella.
rules-says-no-turn-to-pass = Juegas en solitario, así que no hay a quién pasarle el turno.
