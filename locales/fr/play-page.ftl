### A game that is played, as the page tells it.

play-page-opponent =
    { $bot ->
        [forgetful] Étourdi
        [stubborn] Têtu
        [person] Amateur
        [gambler] Parieur
        [logic] Logique
        [focused] Précis
        [expert] Expert
       *[other] { $bot }
    }
play-page-about-opponent =
    { $bot ->
        [forgetful] oublie des cartes
        [stubborn] s'accroche à son idée
        [person] joue comme vous et moi
        [gambler] tente vite sa chance
        [logic] ne rate rien
        [focused] pose les bonnes questions
       *[expert] lit dans votre jeu
    }
play-page-show-a-card = Montrez une carte
play-page-your-turn = À vous de jouer
play-page-turn-of = { $name } joue
play-page-out = Vous êtes hors jeu, et vous ne faites plus que montrer vos cartes.
play-page-seat-yours = Vous
play-page-seat-idle = Répond seulement
play-page-seat-out = hors jeu
play-page-way-enter = Entrer { CARD($room, "in") }
play-page-way-wait = S'arrêter près { CARD($room, "from") }, pour y entrer à un autre tour
play-page-way-head-for =
    Aller vers { CARD($room, "the") }, à { $steps ->
        [one] { $steps } case
       *[other] { $steps } cases
    }
play-page-dealt = Vous avez reçu { CARD($cards, "the") }.
play-page-partly-right = C'était faux, sauf pour { CARD($cards, "the") }.
play-page-outcome =
    C'était { $correct ->
        [yes] juste
       *[no] faux
    }.
play-page-you-accused = Vous avez accusé { $crime }.
play-page-you-moved = Vous avez déplacé votre pion { CARD($room, "in") }.
play-page-stopped =
    { $is_me ->
        [yes] Vous avez arrêté votre pion
       *[no] { $name } a arrêté son pion
    } dans le couloir.
play-page-suggested =
    { $is_me ->
        [yes] Vous avez
       *[no] { $name } a
    } soupçonné { $crime }.
play-page-you-showed = Vous avez montré { CARD($card, "the") }.
play-page-showed-you = { $name } vous a montré { CARD($card, "the") }.
play-page-showed-a-card = { $name } a montré une carte.
play-page-nobody-showed =
    { $is_new ->
        [yes] Personne n'avait de nouvelle carte à montrer.
       *[no] Personne n'a pu montrer de carte.
    }
play-page-you = vous
play-page-passed =
    { $names } { $has_me ->
        [yes] avez
       *[no] { $count ->
            [one] a
           *[other] ont
        }
    } passé.
play-page-knew-all =
    { $is_me ->
        [yes] Vous en aviez
       *[no] { $name } en avait
    } vu assez pour prouver chaque carte.
play-page-knew-some =
    { $is_me ->
        [yes] Vous avez
       *[no] { $name } a
    } tenté le coup : il n'y avait pas encore de preuve pour { CARD($cards, "the") }.
play-page-knew-title =
    Comment { $is_me ->
        [yes] vous avez
       *[no] { $name } a
    } trouvé
play-page-how-walk = À votre tour, lancez les dés et allez dans une pièce. Faites-y une hypothèse en citant des cartes qui pourraient être dans l'enveloppe. La pièce citée doit être celle où vous êtes.
play-page-how-suggest = À votre tour, faites une hypothèse en citant des cartes qui pourraient être dans l'enveloppe.
play-page-how-first-shows = Le premier joueur qui en a une vous la montre en secret. Cette carte n'est donc pas dans l'enveloppe.
play-page-how-all-show = Chaque joueur qui en a une vous la montre en secret. Cette carte n'est donc pas dans l'enveloppe.
play-page-how-shown-once = Une carte n'est montrée qu'une fois : un joueur qui passe peut donc en avoir une que vous avez déjà vue.
play-page-how-face-down =
    { $count ->
        [one] Une carte n'est pas distribuée et reste face cachée.
       *[other] Les { $count } cartes non distribuées restent face cachée.
    } Une carte que personne ne montre peut donc se trouver là, et non dans l'enveloppe.
play-page-how-guess =
    Quand vous le voulez, descendez à la Cave pour deviner. Vous avez { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }.
play-page-how-accuse = Quand vous pensez avoir trouvé, accusez. Si c'est juste, vous gagnez ; si c'est faux, vous êtes hors jeu.
play-page-how-accuse-again = Quand vous pensez avoir trouvé, accusez. Vous avez { $count } essais.
play-page-how-aim = Une carte de chaque catégorie est cachée dans l'enveloppe. À vous de trouver lesquelles.
play-page-how-cellar-odds = Même en jouant au mieux, on ne gagne qu'une partie sur deux.
play-page-how-feedback = Après chaque essai, vous apprenez quelles cartes étaient justes.
play-page-is-choosing = { $name } a une carte à montrer.
play-page-to-move = Tout le monde attend { $name }.
