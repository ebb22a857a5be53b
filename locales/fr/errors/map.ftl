### Faults of a map of a board.

map-error-no-rows = le plan n'a aucune ligne de cases
map-error-no-rooms = la légende ne cite aucune pièce ; ajoutez des lignes comme : k = Cuisine
map-error-not-a-row = une ligne de cases ne contient pas d'espace ; une ligne de légende contient un =, et un commentaire commence par //
map-error-row-length =
    cette ligne a { $found ->
        [one] { $found } case
       *[other] { $found } cases
    }, mais la première en a { $columns }
map-error-not-a-sign = { $text } ne peut pas précéder = ; écrivez une lettre autre que v pour une pièce, un chiffre pour une case de départ, ou "passage"
map-error-sign-twice = la légende explique { $twice } deux fois
map-error-unknown-sign = { $unknown } n'est pas dans la légende, et n'est ni . (couloir), ni # (mur), ni ^ v < > (portes)
map-error-not-a-passage = un passage relie deux pièces, par exemple : passage = Cuisine, Bureau
map-error-second-passage = la pièce { $room } a déjà un passage, et ne peut en avoir qu'un
map-error-door-to-nowhere = cette porte ne donne pas sur une case de couloir
map-error-door-without-room = il n'y a aucune case de pièce derrière cette porte
map-error-start-twice = la case de départ { $digit } est dessinée deux fois
map-error-room-not-drawn = la pièce { $room } est dans la légende, mais n'a aucune case
map-error-cut-off = aucune porte ni aucun passage ne permet d'aller { CARD($one, "from") } vers { CARD($other, "the") }
map-error-walled-in = aucun chemin ne mène de cette case à une pièce ; dessinez-la avec # (mur)
map-error-room-missing = le paquet contient la pièce { $room }, qui n'est pas sur le plan
