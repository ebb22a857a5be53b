### A game that is played.

play-help =
    Répondez par un numéro ou un nom (le début suffit). À tout moment :
      astuce          que faire, et pourquoi   détails      autres choix et chances
      pourquoi CARTE  les raisons de ce que l'on sait d'une carte
      carnet          votre carnet             grille       qui a quoi, les chances
      plan            où vous êtes             historique   ce qui s'est passé
      retour          sortir d'un menu         quitter      enregistrer et arrêter
    Un coup entier tient aussi sur une ligne : soupçonner violet corde
    { "" }
play-any-character = Tapez un numéro, un nom, ou quitter. Tous les personnages se valent.
play-character-prompt = Votre personnage
play-move-prompt = À vous
play-show-prompt = Montrer
play-where-prompt = Où aller
play-no-hints = Cette partie se joue sans astuces.
play-no-match = Personne n'a pu vous montrer de carte.
play-you-are-out = C'est faux. Vous êtes hors jeu, et vous ne faites plus que montrer vos cartes.
play-time-to-guess = Les hypothèses ne vous apprendront plus rien. Il est temps d'aller deviner dans la Cave.
play-checklist = Carnet : cette carte est-elle dans l'enveloppe ?
play-checklist-key = * déduit par le solveur   % chances exactes
play-cellar-adjoins = La Cave communique avec toutes les pièces.
play-title = Cluedo, avec les règles « { $rules } »
play-aim-race = Faites des hypothèses pour éliminer des cartes, et accusez avant les autres.
play-aim-tries =
    Vous avez { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }.
play-aim-solo = Parcourez le manoir et faites des hypothèses pour éliminer des cartes, puis descendez à la Cave pour résoudre le crime.
play-aim-one-try = Une fausse accusation vous met hors jeu.
play-company = Vous êtes { $name }. Vous jouez avec { $others }. Vos cartes : { $hand }.
play-face-up = Face visible : { $cards }.
play-starts-by-roll =
    { $is_me ->
        [yes] Vous commencez
       *[no] { $name } commence
    }, grâce au meilleur lancer de dés.
play-starts =
    { $is_me ->
        [yes] Vous commencez
       *[no] { $name } commence
    }.
play-player-name = Joueur { $seat }
play-game-number = C'est la partie { $seed } (voir --seed). Tapez aide à tout moment.
play-menu-leads-to = { $item } vers { CARD($room, "the") }
play-menu-ends-turn = { $item } le tour (touche Entrée)
play-menu-elsewhere = { $item } (dans la Cave)
play-menu-not-now = { $item } (pas ce tour-ci)
play-menu-in-reach = { $item } (à portée)
play-menu-steps =
    { $item } ({ $steps ->
        [one] { $steps } case
       *[other] { $steps } cases
    })
play-pick-a-room =
    { $thrown ->
        [0] Choisissez où aller. Vous lancerez les dés en partant.
       *[other] Vous avez fait { $thrown }. Vers quelle pièce allez-vous ?
    }
play-next-walk-on = Lancez les dés pour continuer votre chemin.
play-next-suggest-or-move = Faites une hypothèse ici, ou repartez.
play-next-suggest = Faites votre hypothèse.
play-next-guess = Essayez de deviner, ou repartez.
play-next-roll-or-passage = Lancez les dés, ou prenez le passage secret.
play-next-roll = Lancez les dés.
play-next-end-or-accuse = Finissez votre tour, ou accusez.
play-next-end = Finissez votre tour.
play-not-a-move = { $word } n'est pas dans le menu ; tapez aide pour voir les autres commandes.
play-which-to-show = { $name } fait une hypothèse : { $cards }. Quelle carte montrez-vous ?
play-your-turn = C'est à vous de jouer.
play-tries-left =
    Il vous reste { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }.
play-you-are-here = { $marked } indique où vous êtes.
play-you-are-bound = { $marked } indique où vous allez.
play-cards-lying = Il y a des cartes face cachée dans { CARD($names, "the") }.
play-rival-is = { $name } est { $place }.
play-you-accuse = Vous accusez : { $cards }.
play-you-suggest = Vous faites une hypothèse : { $cards }.
play-rolls =
    { $is_me ->
        [yes] Vous faites
       *[no] { $name } fait
    } { $total } aux dés.
play-you-walked = Vous voilà { $place }.
play-walked = { $name } est maintenant { $place }.
play-boxed-in =
    { $is_me ->
        [yes] Vous n'avez
       *[no] { $name } n'a
    } aucune issue.
play-takes-passage =
    { $is_me ->
        [yes] Vous prenez
       *[no] { $name } prend
    } le passage secret vers { CARD($room, "the") }.
play-is-called =
    L'hypothèse { $is_me ->
        [yes] vous amène
       *[no] amène { $name }
    } { CARD($room, "in") }.
play-leaves-doorway =
    { $is_me ->
        [yes] Vous libérez la porte et entrez
       *[no] { $name } libère la porte et entre
    } { CARD($room, "in") }.
play-forfeits = { $name } déclare forfait et quitte le jeu : { $cause }.
play-shows-you = { $name } vous montre { CARD($card, "the") }. Cette carte est marquée « Non » dans votre carnet.
play-passes = { $name } n'a aucune carte à montrer.
play-yes = Oui
play-no = Non
play-feedback = { $card } : { $answer }, c'est noté dans votre carnet.
play-look = Vous regardez une carte face cachée : c'est { CARD($card, "the") }.
play-you-win = Vous avez gagné !
play-you-are-left = Vous avez gagné, car tous les autres sont hors jeu !
play-rival-wins = Vous avez perdu : { $name } a trouvé la solution.
play-rival-is-left = Vous avez perdu : il reste seulement { $name } en jeu.
play-last-try = Vous avez perdu : c'était votre dernier essai.
play-score =
    Il vous a fallu { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }. Avec la même donne, il en faut { $par } à l'expert.
play-crime = C'était { CARD($who, "the") }, avec { CARD($what, "the") }, { CARD($place, "in") }.
play-crime-of-cards = La solution était : { $cards }.
play-it-was-you = Eh oui, c'était vous depuis le début.
