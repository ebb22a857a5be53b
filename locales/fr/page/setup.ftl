### What web/src/setup says.

setup-kind = Catégorie { $number }
setup-remove-kind = Retirer « { $name } » et ses cartes ?
setup-cards-of = { $title } : les cartes
setup-are-suspects = Ce sont les suspects
setup-are-rooms = Ce sont les pièces
setup-forget-deck-question = Oublier le paquet « { $name } » ? Les parties qui l'utilisent le gardent.
setup-deck-name = Comment s'appelle ce paquet ?
setup-deck-how = Écrivez une carte par ligne, ou séparez-les par des virgules ou des points-virgules. L'enveloppe contient une carte de chaque catégorie.
setup-add-kind = Ajouter une catégorie
setup-forget-deck = Oublier ce paquet
setup-discard = Abandonner
setup-discard-question = Abandonner les modifications de ce paquet ?
setup-keep-deck = Garder le paquet
setup-me = Moi
setup-is-me = { $title }, c'est moi
setup-move-up = Remonter { $title }
setup-remove = Retirer { $title }
setup-players = Qui joue, dans l'ordre des tours ?
setup-add-player = Ajouter un joueur
setup-watching = Je ne fais que regarder
setup-renaming = { $name } remplace { $was } dans tous les événements.
setup-not-known = Je ne sais pas
setup-pawn = Pion
setup-size = Cartes
setup-habit = Habitude
setup-details-about = Tout ceci est facultatif. Les pions aident à savoir où aller, et les habitudes affinent les conseils.
setup-group-name = Comment s'appelle ce groupe ?
setup-forget-group-question = Oublier le groupe « { $name } » ?
setup-seat-group = Quel groupe joue ?
setup-keep-group = Garder ce groupe de joueurs
setup-forget-group = Oublier ce groupe
setup-misfit =
    La main saisie pour { $name } compte { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }. Modifiez-la pour qu'elle ait la bonne taille.
setup-player = Joueur { $number }
setup-not-a-count = « { $text } » n'est pas un nombre entier de cartes.
setup-who-am-i = Touchez « Moi » à côté de votre nom, ou indiquez que vous ne faites que regarder.
setup-own-deck = Mon propre paquet
setup-edition = Avec quelle boîte jouez-vous ?
setup-edit-cards = Modifier les cartes
setup-hand = Quelles cartes a { $name } ? Leur nombre doit correspondre à la taille de sa main.
setup-own-map = Mon propre plan
setup-as-in-the-box = Comme dans la boîte : { $usual }
setup-rules = Règles
setup-face-down = Combien de cartes sont face cachée ?
setup-face-up = Quelles cartes sont face visible ?
setup-house-rules = Règles maison
setup-marking = Qui remplit la grille ?
setup-marking-solver = La page
setup-marking-solver-about = Elle marque tout ce qui est prouvé, et donne des conseils.
setup-marking-me = Moi
setup-marking-me-about = La page vérifie mes marques quand je le demande.
setup-details = Pions, taille des mains et habitudes
setup-spare = Règles et cartes en trop
setup-groups = Vos groupes habituels
setup-save = Valider la mise en place
setup-start = Lancer la partie
setup-title = La mise en place
setup-my-deck = Mon paquet
setup-deck-needs-name = Il faut un nom à ce paquet.
setup-deck-name-taken = Vous avez déjà un paquet nommé « { $name } ».
setup-deck-needs-rooms = Indiquez quelle catégorie correspond aux pièces.
setup-deck-roles = Une même catégorie ne peut pas servir à la fois pour les pièces et pour les suspects.
setup-edition-about = Parmi ses cartes : { $about }.
