### A game in hindsight.

review-when-provable = Quand chaque carte a pu être prouvée
review-spectator = C'est le journal d'un spectateur : il n'y a donc aucun de vos tours à juger.
review-your-suggestions = Vos hypothèses
review-what-a-bit-is = (un bit divise par deux le doute sur l'enveloppe)
review-chart-title = Les chances d'être dans l'enveloppe
review-chart-axis = Événements
review-other-lines = les autres
review-chart-of-winning = Vos chances estimées de gagner
review-chart-you = en jouant au mieux
review-mattered = Les tours qui ont compté
review-no-loss = Aucun de vos coups n'a nettement réduit vos chances de gagner.
review-more = Ajoutez --details pour voir chacun de vos tours, et ce que vous avez dévoilé.
review-given-away = Ce que vous avez dévoilé
review-rivals = Où en étaient les adversaires à la fin (estimations)
review-slips = Les erreurs, d'après les vraies cartes
review-all-fits = Aucune : toutes les saisies concordent.
review-unplaced = Les saisies ne peuvent pas toutes être justes. Voici des pistes pour trouver l'erreur ; il faudrait connaître davantage de vraies mains pour trancher.
review-unprovable = Aucune hypothèse ne pouvait prouver la solution, car on ne voit jamais les cartes face cachée. Il fallait deviner.
review-no-winner = Le journal ne dit pas qui a gagné.
review-never-proven = { $category } : jamais
review-only-told = { $category } : jamais ; l'accusation de l'événement { $event } a révélé { CARD($card, "the") }
review-proven-at-once = { $category } : { $card }, dès le début
review-proven-at = { $category } : { $card }, à l'événement { $event }
review-in-time = Vous avez accusé à l'événement { $event }, dès la première occasion.
review-late =
    Vous avez accusé à l'événement { $event }, avec { $late ->
        [one] { $late } tour
       *[other] { $late } tours
    } de retard : la solution était prouvée dès l'événement { $solved }.
review-wrong-despite-proof = Vous avez porté une fausse accusation à l'événement { $event }, alors que la solution était prouvée dès l'événement { $solved }.
review-guessed =
    Vous avez fait votre premier essai à l'événement { $event }, et c'était { $correct ->
        [yes] juste
       *[no] faux
    }.
review-gambled =
    Vous avez accusé sans preuve à l'événement { $event }, et c'était { $correct ->
        [yes] juste
       *[no] faux
    }.
review-never-accused =
    Vous n'avez jamais accusé, et vous avez laissé passer { $late ->
        [one] { $late } tour
       *[other] { $late } tours
    } alors que la solution était prouvée.
review-no-chance = Vous n'avez pas accusé, mais vous n'avez laissé passer aucun tour où la solution était prouvée.
review-taught =
    { $cards } : le gain en bits a été de { $is_best ->
        [yes] { $bits }, votre meilleur
       *[no] { $bits }
    }.
review-promised-less = On pouvait en attendre environ { $own }, contre { $bits } avec { $cards }.
review-promised = On pouvait en attendre environ { $own }.
review-chances = Vos chances estimées de gagner : { $before } avant la réponse, et { $after } après, en jouant au mieux.
review-loss-suggested = Vous avez soupçonné { $made }. Il valait mieux soupçonner { $better } : vous auriez eu { $often } de gagner, au lieu de { $had }.
review-loss-rolled = Vous avez lancé les dés. Sans les lancer, vous pouviez soupçonner { $better } : vous auriez eu { $often } de gagner, au lieu de { $had }.
review-loss-waited-with-proof = Vous avez attendu, alors que la solution était prouvée ({ $cards }). En accusant, vous auriez gagné.
review-loss-waited = Vous avez attendu. Il valait mieux tenter le coup ({ $cards }) : vous auriez eu { $often } de gagner, au lieu de { $had }.
review-loss-accused-others = Votre accusation était : { $made }. Il valait mieux en porter une autre ({ $better }) : vous auriez eu { $often } de gagner, au lieu de { $had }.
review-loss-accused = Votre accusation était : { $made }. Il valait mieux attendre : vous auriez eu { $often } de gagner, au lieu de { $had }.
review-best-turn = Vous avez soupçonné { $crime }, et la réponse a fait passer vos chances de gagner de { $before } à { $after }.
review-needless-show = À l'événement { $event }, vous avez montré { CARD($card, "the") } à { $name }, qui avait pourtant déjà vu { CARD($seen, "the") }.
review-tip-off = Avec votre hypothèse de l'événement { $event }, le risque estimé qu'un adversaire gagne en un tour de table est passé de { $before } à { $after }.
review-rival = { $name } avait { $often } de gagner en un tour.
review-but-had = Or { $name } avait { CARD($cards, "the") }.
review-but-had-not = Or { $name } n'avait pas { CARD($cards, "the") }.
review-costliest = Le coup le plus coûteux, à l'événement { $event } : { $loss }
review-all-games =
    Bilan sur { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
review-total-won =
    Sur { $finished ->
        [one] { $finished } partie jouée
       *[other] { $finished } parties jouées
    } jusqu'au bout, vous en avez gagné { $won }.
review-total-wrong =
    Votre première accusation était fausse dans { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }.
review-total-late =
    Vous avez laissé passer { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    } alors que la solution était prouvée.
review-total-bettered =
    Il y avait nettement mieux à faire pour { $bettered ->
        [one] { $bettered } hypothèse
       *[other] { $bettered } hypothèses
    } sur { $count }.
review-total-shows =
    Vous avez montré { $count ->
        [one] { $count } nouvelle carte
       *[other] { $count } nouvelles cartes
    } quand une carte déjà vue aurait suffi.
review-unjudged = Cette partie est trop grande pour être jugée en entier : le bilan laisse de côté { $turns } de vos tours.
