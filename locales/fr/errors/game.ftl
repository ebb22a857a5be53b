### Faults of set-ups, events, commands and moves.

game-error-undealt =
    { $audience ->
        [file] "undealt" vaut { $count }
       *[other] il y aurait { $count ->
            [one] { $count } carte
           *[other] { $count } cartes
        } face cachée
    }
game-error-not-classic = l'édition { $name } n'a pas les cartes classiques
game-error-no-categories = une édition doit avoir au moins une catégorie
game-error-empty-category = la catégorie { $name } n'a aucune carte
game-error-unclear-roles = un paquet qui précise des rôles doit avoir une catégorie "rooms", et au plus une catégorie "suspects"
game-error-no-players = il faut au moins un joueur pour faire une partie
game-error-reserved-name-on-page = un joueur ne peut pas s'appeler { $name }, car c'est un emplacement de cartes
game-error-reserved-name = un joueur ne peut pas s'appeler { $name } : "{ $key }" est un emplacement de cartes
game-error-too-few-hidden =
    hors cartes face visible, la catégorie { $category } a { $hidden }, mais il en faut { $needed } pour { $needed ->
        [1] l'enveloppe
       *[other] l'enveloppe et les joueurs
    }
game-error-hand-is-one-of-each = { $player } a une main de taille { $given }, mais avec ces règles une main compte { $size } cartes
game-error-undealt-is-fixed =
    { $undealt }, mais ces règles laissent { $rest ->
        [one] { $rest } carte non distribuée
       *[other] { $rest } cartes non distribuées
    }
game-error-too-many-undealt =
    { $undealt }, mais il n'y a que { $hidden ->
        [one] { $hidden } carte
       *[other] { $hidden } cartes
    } à distribuer
game-error-sizes-too-large = les mains totalisent { $given } cartes, mais on en distribue { $dealt }
game-error-sizes-too-small =
    les mains totalisent { $given } cartes, mais on en distribue { $dealt } ; { $audience ->
        [file] indiquez les autres sous "face_up" ou "undealt"
        [prompt] les autres sont des cartes en trop (spare)
       *[page] saisissez les autres dans « Règles et cartes en trop »
    }
game-error-too-few-characters = ce paquet a trop peu de personnages pour jouer avec les règles { $rules }
game-error-table-size = avec cette édition, les règles { $rules } sont prévues pour { $sizes } joueurs, et non { $players }
game-error-deck-too-small = ce paquet est trop petit pour les règles { $rules }
game-error-one-seat-only = les règles { $rules } sont prévues pour un seul joueur, et non { $seats }
game-error-no-board = l'édition { $deck } n'a pas de plateau, car la pièce { $room } n'y figure pas ; elle se joue avec les règles speed ou all-show, ou sur votre propre plan
game-error-board-unknown = on ne peut pas jouer sur un plateau inconnu ; fournissez-en le plan
game-error-needs-board = un jeu de règles avec plateau
game-error-needs-centre = un plan dont le centre est une pièce sans carte
game-error-needs-other-rules = un autre jeu de règles
game-error-unplayable = pour jouer avec "{ $rule }: { $value }", il faut { $needed }
game-error-not-a-pawn = { CARD($card, "the") } n'est pas un suspect, et ne peut donc pas être un pion
game-error-two-go-first = un seul joueur peut commencer
game-error-pawn-twice = deux joueurs ont le pion { $card }
game-error-not-a-rate = { $text } n'est pas un taux d'erreur ; donnez une probabilité de 0 à 0.5, comme 0.02 ou 2%
game-error-player-is-gone = cela concerne { $name }, qui ne serait plus à la table
game-error-dealt-by-rules = ce sont les règles qui fixent la distribution : il ne faut donc ni taille de main ni cartes en trop
game-error-foreign = il y figure une carte ou un joueur qui n'est pas dans cette partie
game-error-not-one-of-each = il faut une carte de chaque catégorie, mais on compte { $tallies }
game-error-role-shown = montrée
game-error-role-exempt = exemptée
game-error-role-right = juste
game-error-not-named = la carte { $role } ({ $card }) ne fait pas partie des cartes citées ({ $named })
game-error-no-answer-in-file = aucune réponse n'est enregistrée : donnez "refuted_by" (un nom, ou null si personne n'a pu montrer de carte) ou la liste "responses"
game-error-no-answer = aucune réponse n'est enregistrée : au moins un joueur doit avoir été interrogé
game-error-no-cards = il faut au moins une carte
game-error-missed-and-named = la catégorie { $category } est indiquée comme non notée, mais une de ses cartes est citée
game-error-question-misses = seule une hypothèse peut avoir des cartes "missed"
game-error-gave-no-answer = { $name } n'a pas répondu ici : sa réponse ne peut donc être ni incertaine ni confirmée
game-error-doubtful-and-confirmed = la réponse donnée par { $name } est à la fois incertaine et confirmée
game-error-peeks-at-own-hand = { $name } ne peut pas espionner sa propre main
game-error-not-a-spot = il faut une pièce, ou [ligne, colonne]
game-error-answered-and-unheard = il y a une réponse, qui ne peut donc pas être aussi "unheard"
game-error-two-kinds-of-answer = donnez soit "refuted_by", soit "responses", mais pas les deux
game-error-shown-by-nobody = la carte { $card } est "shown", mais "refuted_by" ne désigne personne
game-error-nobody-in-quotes = { $text } n'est pas un joueur ; si personne n'a pu montrer de carte, écrivez null sans guillemets
game-error-card-without-show = "showed" vaut false, mais "card" indique { $card }
game-error-own-suggestion = { $name } ne peut pas répondre à sa propre hypothèse
game-error-answers-twice = { $name } répond deux fois
game-error-all-exempt = { $name } a montré une carte, mais toutes les cartes citées sont exemptées
game-error-exempt-and-shown = la carte { $card } est à la fois exemptée et montrée
game-error-shown-twice = la carte { $card } est montrée par deux joueurs
game-error-hand-size = la main saisie compte { $words }, mais { $player } doit en avoir { $size }
game-error-feedback-disagrees =
    "correct" vaut { $correct ->
        [yes] true
       *[no] false
    }, mais "right" contient { $right ->
        [one] { $right } carte
       *[other] { $right } cartes
    } sur { $all }
game-error-feedback-disagrees-typed =
    l'accusation était { $correct ->
        [yes] juste
       *[no] fausse
    }, mais elle avait { $right ->
        [one] { $right } carte juste
       *[other] { $right } cartes justes
    } sur { $all }
game-error-none-named =
    { $category ->
        [suspect] 0 suspect
        [weapon] 0 arme
        [room] 0 pièce
        [item] 0 objet
        [location] 0 lieu
        [planet] 0 planète
        [ship] 0 vaisseau
       *[other] 0 carte { $category }
    }
game-error-no-such-event = il n'y a pas d'événement { $number } : le journal en compte { $count }
game-error-no-such-puzzle = une énigme a un niveau de 1 à 4, et son numéro est un nombre entier
game-error-nothing-to-undo = il n'y a rien à annuler
game-error-nothing-to-redo = il n'y a rien à rétablir
game-error-no-conflict-at-prompt = il n'y a aucune contradiction à corriger ; edit et delete modifient les événements passés
game-error-no-conflict = il n'y a aucune contradiction à corriger
game-error-too-large-to-audit = cette partie est trop grande pour y chercher des erreurs
game-error-nothing-to-check-on-page = cette saisie n'est pas mise en doute
game-error-nothing-to-check = cette saisie n'est pas mise en doute ; audit donne celles qui le sont, à confirmer ainsi : confirmer 5 cat
game-error-nothing-to-doubt = il ne reste aucune réponse à mettre en doute dans { $words } ; corrigez ou supprimez l'un de ces événements
game-error-has-no-answers = l'événement { $number } n'est ni une hypothèse ni une question : il n'a donc pas de réponses
game-error-no-such-repair = ce n'est aucune des pistes proposées
game-error-needs-repair-on-page = corrigez d'abord la contradiction
game-error-needs-repair = il faut d'abord corriger le journal, car { $cause }
game-error-no-viewer-in-file = les conseils s'adressent à un joueur : indiquez le vôtre sous "me" dans le journal
game-error-no-viewer = vous ne faites que regarder cette partie : il n'y a donc pas de conseil
game-error-show-to-self = on montre une carte au joueur qui a fait l'hypothèse, pas à soi-même
game-error-nothing-to-show = d'après ce que l'on sait, vous n'avez aucune de ces cartes
game-error-no-board-to-measure = les chemins du plateau de cette édition ne sont pas connus ; indiquez plutôt les pièces à votre portée
game-error-no-board-to-draw = cette partie n'a pas de plateau à cases à dessiner
game-error-place-unknown =
    le journal ne dit pas où vous êtes ; { $audience ->
        [file] ajoutez --from avec une pièce, start ou LIGNE,COLONNE
        [prompt] ajoutez une pièce, start ou LIGNE,COLONNE, par exemple : lancer 8 from salon
       *[page] touchez votre position sur le plateau
    }
game-error-pawn-unknown =
    votre case de départ dépend de votre pion ; { $audience ->
        [file] donnez un "pawn" à votre joueur dans le journal
        [prompt] indiquez-le d'abord, par exemple : pawn violet
       *[page] choisissez-le dans la mise en place
    }
game-error-no-start-square = votre pion n'a pas de case de départ sur ce plateau
game-error-no-squares = ce plateau n'a pas de cases ; indiquez une pièce
game-error-not-on-the-board = aucun pion ne peut se trouver à la ligne { $row }, colonne { $column } ; on compte à partir de 0, en haut à gauche
game-error-square-taken = { $name } est à la ligne { $row }, colonne { $column }, et deux pions ne peuvent pas partager une case ; si ce pion a bougé depuis, saisissez d'abord son déplacement
game-error-truth-cannot-be = aucune donne ne correspond aux vraies cartes indiquées : chaque main doit être complète, aucune carte ne peut être à deux endroits, et l'enveloppe en contient une de chaque catégorie
game-error-one-card-wanted = citez une seule carte
game-error-work-ran-out = le calcul a atteint sa limite avant de trouver le premier événement impossible
game-error-impossible = l'événement { $at } est impossible : il contredit { $others }
game-error-game-is-over = La partie est terminée.
game-error-game-has-moved-on = La partie a avancé depuis ce choix.
game-error-must-show = Montrez { CARD($cards, "the") }.
game-error-nobody-asked = Personne n'a demandé à voir de carte.
game-error-refused = Les règles ne le permettent pas pour l'instant.
game-error-no-passage = Il n'y a pas de passage secret ici.
game-error-table-asks-the-impossible = La table de règles demande quelque chose que cette action ne peut pas faire.
game-error-no-way-from-square = Vous ne pouvez pas y aller depuis cette case.
game-error-no-way-from = Vous ne pouvez pas y aller depuis { CARD($place, "the") }.
game-error-nowhere-to-walk = Vous ne pouvez aller nulle part.
game-error-wrong-room = Une hypothèse doit citer la pièce où vous êtes.
game-error-accuse-in-a-room = Vous ne pouvez accuser que dans une pièce.
game-error-accuse-in-centre = Vous ne pouvez accuser que { CARD($name, "in") }.
game-error-contest-size = une partie compte de 2 à 6 joueurs
game-error-reset-first = il faut "reset" ou "done"
game-error-bot-holds-none = le programme n'a aucune de ces cartes
game-error-no-such-message = ce n'est pas un message du protocole
game-error-no-deal-fits = aucune donne n'est compatible avec cette main
game-error-not-a-seat = { $word } n'est pas une place de 0 à { $last }
game-error-not-a-card = { $word } n'est pas une carte
