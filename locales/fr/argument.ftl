### The steps of a proof, in the game's own words.

argument-by-exclusion = Une carte n'est qu'à un seul endroit, donc { $fact }.
argument-search-proves = Les cas sont trop nombreux pour être cités ici, mais ils ont tous été examinés : dans chaque donne compatible avec ces événements et la taille des mains, { $fact }.
argument-search-refutes = Les cas sont trop nombreux pour être cités ici, mais ils ont tous été examinés : aucune donne n'est compatible avec ces événements et la taille des mains.
argument-event = Événement { $number } : { $event }
argument-has = { $names } a { CARD($cards, "the") }
argument-does-not-have =
    { $names } { $count ->
        [one] n'a
       *[other] n'ont
    } pas { CARD($cards, "the") }
argument-so = Donc { $fact }.
argument-face-up = La mise en place indique les cartes face visible, donc { $fact }.
argument-event-says = D'après l'événement { $event }, { $fact }.
argument-suppose = Supposons ceci : { $fact }.
argument-refuted = La supposition de l'étape { $step } est donc fausse : { $fact }.
argument-both = Les deux ne peuvent pas être vrais à la fois.
argument-none-to-show = Il ne reste aucune de ces cartes, ce qui est impossible.
argument-wrong-accusation = L'accusation de l'événement { $event } ({ $cards }) était fausse.
argument-would-be-right = L'accusation serait alors juste, ce qui est impossible.
argument-only-left = Il reste seulement { $cards }, donc { $fact }.
argument-too-few-left =
    { $left ->
        [0] Il n'en reste pas
       *[other] Il reste seulement { $cards }
    }, ce qui est impossible.
argument-crowd =
    { $count ->
        [one] L'étape { $steps } demande
       *[other] Les étapes { $steps } demandent
    } { SPELLED($needed) } { $needed ->
        [one] carte
       *[other] cartes différentes
    } sur { SPELLED($cards) } seulement, ce qui { $is_clash ->
        [yes] est impossible
       *[no] n'en laisse aucune aux autres
    }.
argument-room-for = { SPELLED($room) } pour { $name }
argument-only-with =
    Pour { CARD($cards, "the") } ({ SPELLED($count) } { $count ->
        [one] carte
       *[other] cartes
    }), il reste donc seulement { $holders }.
argument-room = La taille des mains limite le nombre de places : { $each }.
argument-no-room = Cela fait plus de cartes que de places, ce qui est impossible.
argument-room-is-taken = Ces cartes prennent toutes les places. Donc { $fact }.
argument-shows =
    { $subject } { $were_answers ->
        [yes] a montré une carte
       *[no] a l'une des cartes citées
    } { $count ->
        [one] à l'événement
       *[other] aux événements
    } { $each }.
argument-apart-for = Aucune carte encore possible pour { $name } ne figure dans deux de ces événements.
argument-apart = Aucune carte ne figure dans deux de ces événements.
argument-at-most =
    { $is_known ->
        [yes] { $cards }
       *[no] au plus { $cards }
    }
argument-overfull = Cela fait { $cards }, mais { $name } a { $most } : c'est impossible.
argument-holds-no-more = { $subject } a { $most }, donc { $fact }.
argument-full = Cela fait { $cards }, et { $name } a { $most }. Il n'y a donc plus de place : { $fact }.
argument-demand =
    Donc { $name } a { $has_others ->
        [yes] encore { SPELLED($count) }
       *[no] { SPELLED($count) }
    } { $count ->
        [one] carte
       *[other] cartes
    } parmi { CARD($cards, "the") }.
argument-has-one = { $name } a { CARD($cards, "the") }, d'après l'événement { $event }.
argument-missed =
    { $category ->
        [suspect] le suspect non noté
        [weapon] l'arme non notée
        [room] la pièce non notée
        [item] l'objet non noté
        [location] le lieu non noté
        [planet] la planète non notée
        [ship] le vaisseau non noté
       *[other] la carte { $category } non notée
    }
argument-showed = { $name } a montré { CARD($cards, "the") } à l'événement { $event }.
argument-holds =
    { $name } a { $is_known ->
        [yes] { $cards }
       *[no] au moins { $cards }
    }.
argument-only-place = C'est donc { $name } qui l'a.
argument-no-place = Cette carte n'est donc nulle part, ce qui est impossible.
argument-nor = { $first }, ni { $second }
argument-not-with = Qui a { CARD($card, "the") } ? Pas { $holders }.
argument-so-many-cards =
    { SPELLED($count) } { $count ->
        [one] carte
       *[other] cartes
    }
argument-cite-setup = mise en place
argument-cite =
    { $kind ->
        [step] { $count ->
            [one] étape
           *[other] étapes
        } { $steps }
        [shown] { $count ->
            [one] carte montrée à l'événement
           *[other] cartes montrées aux événements
        } { $steps }
        [passed] rien à montrer { $count ->
            [one] à l'événement
           *[other] aux événements
        } { $steps }
        [hand] { $count ->
            [one] main notée à l'événement
           *[other] mains notées aux événements
        } { $steps }
        [accusation] { $count ->
            [one] accusation de l'événement
           *[other] accusations des événements
        } { $steps }
       *[event] d'après { $events }
    }
