### What web/src/play says.

play-seats = Les joueurs
play-last-named = Les dernières cartes citées
play-sealed = La solution est dans l'enveloppe.
play-my-cards = Vos cartes
play-you-look = Vous regardez une carte face cachée
play-not-in-envelope =
    { $count ->
        [one] Cette carte n'est
       *[other] Ces cartes ne sont
    } donc pas dans l'enveloppe.
play-hands = Qui avait quelles cartes
play-hints-taken =
    Vous avez demandé { $count ->
        [one] { $count } astuce
       *[other] { $count } astuces
    } pour vos marques.
play-feed = Ce qui vient de se passer
play-slow = Lente
play-normal = Normale
play-quick = Rapide
play-pace = À quelle vitesse jouent les autres ?
play-how-to-play = Comment jouer
play-share = Partager cette donne
play-download = Télécharger la partie
play-you-are = Vous êtes { $me }.
play-begin = C'est parti
play-share-about = C'est la donne { $seed }. La personne qui ouvre le lien aura votre place et vos cartes.
play-table = Table
play-noted = Compris
play-skip-ahead = Accélérer
play-go-on = Continuer
play-show = Montrer une carte
play-roll = Lancer les dés
play-go = Choisir une pièce
play-suggest = Soupçonner
play-end = Finir mon tour
play-guess = Deviner
play-rematch = Rejouer
play-result = Le résultat
play-stay = Rester et soupçonner
play-passage = Passage secret : { $room }
play-hint = Astuce
play-naming-key = Une carte barrée n'est pas dans l'enveloppe. Un point signale les vôtres.
play-follow = Jouer ce coup
play-if-wrong = Si c'est faux, vous êtes hors jeu.
play-where-to = Où voulez-vous aller ?
play-help-hints = Grille et astuces
play-help-grid = Grille seule
play-help-pencil = Crayon seul
play-other-rules = Ce paquet demande d'autres règles : la partie passe donc en mode { $rules }.
play-unplayable = Aucune partie ne peut se jouer avec ce paquet.
play-bad-seed = Le numéro d'une donne est un nombre entier.
play-rival = Adversaire { $number }
play-players = Combien de joueurs, en vous comptant ?
play-linked-deck = Le paquet de cette donne
play-deck = Quelles cartes ?
play-game = Quel mode de jeu ?
play-more = Autres cartes, ou numéro de donne
play-seed = Le numéro de la donne
play-any-seed = Au hasard
play-deal = Distribuer
play-damaged-link = Ce lien est abîmé ou incomplet. Redemandez-le.
play-link = Le lien
play-copy-link = Copier le lien
play-face-up = Face visible, pour tout le monde
play-shows-you = { $holder } vous montre
play-help = Quelle aide voulez-vous ?
