### Where to go.

route-heading = Où aller
route-next-turn = Où aller au prochain tour
route-stop = Arrêtez-vous à la { $square }.
route-better-passage = Si vous n'avez pas encore lancé les dés, mieux vaut prendre le passage secret vers { CARD($room, "the") }.
route-may-look = S'il s'y trouve une carte face cachée, regardez-la.
route-chances = Vos chances d'entrer en un lancer, en commençant par la meilleure pièce : { $told }.
route-odd-throw =
    Attention, on ne peut pas faire { $thrown } avec { $count ->
        [one] un seul dé
       *[other] { SPELLED($count) } dés
    }.
route-called = Une hypothèse a amené votre pion { CARD($room, "in") }.
route-at-start = Vous êtes sur votre case de départ.
route-on-square = Vous êtes à la { $square }.
route-you-are = Vous êtes { $place }.
route-suggest = Faites votre hypothèse.
route-stay = Restez ici et faites une hypothèse.
route-passage = Prenez le passage secret vers { CARD($room, "the") }.
route-roll = Lancez les dés.
route-boxed-in = D'autres pions vous barrent la route : vous restez donc où vous êtes.
route-no-room = Avec { $thrown }, aucune pièce n'est à votre portée.
route-pass-by = Avec { $thrown }, laissez de côté { CARD($rooms, "the") }.
route-enter = Avec { $thrown }, entrez { CARD($room, "in") }.
route-stop-short = Arrêtez-vous à la { $square }, { $goal }.
route-walk-until = Avancez jusqu'à vous trouver { $goal }.
route-from-that-door = Depuis la porte ({ $door }) : { $way }.
route-from-the-door = Depuis la porte : { $way }.
route-up = { $steps } vers le haut
route-down = { $steps } vers le bas
route-left = { $steps } à gauche
route-right = { $steps } à droite
route-how-to-place =
    { $audience ->
        [file] indiquez --from
        [prompt] ajoutez from LIEU
       *[page] touchez votre position sur le plateau
    }
route-may-be-called = Si une hypothèse a déplacé votre pion depuis, { $how }.
route-missed-turn = Le journal ne dit rien de votre dernier tour ; si vous avez bougé, { $how }.
route-ways-unknown = Les chemins de ce plateau ne sont pas connus.
route-place-outdated = Vous avez joué depuis votre passage { CARD($room, "in") } : votre position n'est donc pas connue.
route-place-unknown = Votre position n'est pas connue.
route-say-place =
    { $audience ->
        [file] Indiquez --from avec une pièce, start ou LIGNE,COLONNE, ou bien --rooms avec les pièces à votre portée.
        [prompt] Tapez from PIÈCE, from start ou from LIGNE,COLONNE, ou bien conseil suivi des pièces à votre portée.
       *[page] Touchez votre position sur le plateau.
    }
route-say-reach =
    { $audience ->
        [file] Indiquez --rooms avec les pièces à votre portée.
        [prompt] Tapez conseil suivi des pièces à votre portée.
       *[page] Choisissez les pièces à votre portée.
    }
route-may-stay = Vous pouvez faire une hypothèse { CARD($room, "in") } sans bouger.
route-type-roll = Tapez ensuite le résultat des dés, par exemple : lancer 8
route-type-line-and-roll = Retapez ensuite la même ligne, suivie du résultat des dés.
route-type-move = Pour l'enregistrer, tapez : moi move { $square }
