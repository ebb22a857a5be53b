### The rules of a box and of a house.

rules-how-to-change = Pour en changer une, tapez par exemple : house accuse from a room. Un - à la place de la valeur annule le changement.
rules-stand-in = Le plateau de cette boîte n'est pas connu : les cases sont donc comptées sur le plateau classique.
# The "in" form of card-other makes this "dans la pièce centrale".
rules-centre = centrale
rules-look-when-unrefuted = Si personne ne peut vous montrer de carte, vous pouvez en regarder une.
rules-look-in-rooms = Entrez dans les pièces où elles se trouvent, et regardez-les.
rules-look-in-centre = Entrez { CARD($centre, "in") }, et regardez-les.
rules-look-somehow = Regardez-les comme votre boîte le permet. Si elles restent cachées à votre table, mettez la règle maison "look" sur "never".
rules-accuse-in-a-room = Il faut être dans une pièce pour accuser.
rules-accuse-in-centre = Il faut être { CARD($centre, "in") } pour accuser.
rules-lay-down = { $cards } face cachée
rules-lay-up = { $cards } face visible
rules-aside = Avec ce nombre de joueurs, les règles font poser { $piles }.
rules-as-stand-in = { $word }, faute de mieux
rules-own-map = votre propre plan
rules-from-tables = d'après les tables de règles
rules-switch =
    { $rule } : { $is_house_rule ->
        [yes] { $value }, règle maison
       *[no] { $value }
    } ({ $choices })
rules-house = Vous jouez avec des règles maison. { $rules }
rules-house-rule = { $rule } : { $value }.

## What the built-in turn table says.

rules-says-no-board = Cette partie se joue sans plateau.
rules-says-choose-first = Choisissez d'abord où aller.
rules-says-roll-first = Lancez d'abord les dés.
rules-says-moved-already = Vous avez déjà déplacé votre pion ce tour-ci.
rules-says-no-passage = Il n'y a pas de passage secret ici.
rules-says-not-in-a-room = Il faut être dans une pièce pour faire une hypothèse.
rules-says-cellar-has-no-card = La Cave n'a pas de carte : vous ne pouvez donc pas y faire d'hypothèse.
rules-says-guess-in-cellar = Vous ne pouvez deviner que dans la Cave.
rules-says-suggest-first = Faites d'abord votre hypothèse.
rules-says-suggested-already = Vous avez déjà fait une hypothèse ce tour-ci.
rules-says-leave-first = Il faut sortir de cette pièce avant d'y refaire une hypothèse.
rules-says-no-turn-to-pass = Vous jouez en solo : il n'y a donc pas de tour à passer.
