### What the advice rests on, and which card to show.

advice-choices = Vos choix, selon vos chances de gagner
advice-suggestions = Hypothèses, selon vos chances de gagner
advice-next-suggestions = Hypothèses pour votre prochain tour, selon vos chances de gagner
advice-telling-suggestions = Hypothèses, en commençant par la plus instructive
# Headings over two columns of figures, which end at the 6th and the 14th letter.
advice-envelopes = { " " }exact  estimé  Enveloppes
# Headings over two columns of figures, which end at the 5th and the 13th letter.
advice-exact-and-likely = exact  estimé (d'après le jeu des autres)
advice-rivals = Adversaires (estimations)
advice-more = Ajoutez --details pour voir les autres choix et les chiffres.
advice-not-yet = N'accusez pas encore.
advice-either-way = Le choix d'un joueur renseigne aussi sur le reste de sa main : il peut donc faire monter ou baisser les chances.
advice-no-hunch = Aucun choix d'un adversaire n'a, à lui seul, beaucoup changé ces chances.
advice-unusual-answers = Les conseils et l'ordinateur sont prévus pour des parties où l'on répond jusqu'à la première carte montrée, ou bien où tout le monde répond. Ces règles sont différentes : leurs choix risquent donc d'être mauvais. Les marques et les chances exactes restent valables.
advice-proven-out = C'est prouvé : l'enveloppe ne contient pas { CARD($card, "the") }.
advice-proven-in = C'est prouvé : l'enveloppe contient { CARD($card, "the") }.
advice-likely-chance = L'enveloppe contient { CARD($card, "the") } dans { $exact } des donnes possibles. D'après le jeu des autres, les chances semblent être de { $likely }.
advice-shift =
    { $hunch }, ce qui fait { $rises ->
        [yes] monter
       *[no] baisser
    } les chances de { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
advice-so-many-more =
    et { $count ->
        [one] { $count } autre, { $is_tie ->
            [yes] pas plus probable
           *[no] moins probable
        }
       *[other] { $count } autres, { $is_tie ->
            [yes] pas plus probables
           *[no] moins probables
        }
    }
advice-more-left-out =
    et d'autres, { $is_tie ->
        [yes] pas plus probables
       *[no] moins probables
    }
advice-rival-is-close = { $name } a { $often } de gagner au prochain tour.
advice-rival-is-far = { $name } est encore loin du but.
advice-rival-habits = Apparemment, { $name } { $habits }.
advice-show = Montrez { CARD($card, "the") } : { $reason }.
advice-pass = Vous n'avez aucune de ces cartes : vous passez.
advice-hand-unknown = Saisissez votre main pour savoir quelle carte montrer.
advice-show-only-one = c'est la seule de ces cartes que vous avez
advice-show-seen = { $name } a déjà vu cette carte
advice-show-largest = comme il y a { $size } { $cards }, c'est la carte qui en dit le moins
advice-show-again = vous avez déjà montré cette carte à { $names }
advice-show-any = toutes ces cartes se valent
advice-seen-known = { CARD($cards, "the") }
advice-seen-one-of = une carte ({ CARD($cards, "the") })
advice-seen-both = { $first }, plus { $second }
advice-seen = Dans votre main, { $name } a vu { $cards }.
advice-seen-none = { $name } n'a vu aucune de vos cartes.
advice-habit-careless = cite des cartes au hasard
advice-habit-forgets = cite des cartes déjà montrées
advice-habit-repeats = cite plusieurs fois la même carte
advice-habit-crosses-off = ne raye que les cartes montrées
advice-habit-presses = redemande les cartes que personne n'a montrées
advice-habit-never-own = ne cite jamais ses propres cartes
advice-habit-bluffs = bluffe avec ses propres cartes
advice-habit-deduces = suit les tours des autres
