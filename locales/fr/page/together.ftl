### What web/src/together says.

together-cover = Cacher mes cartes
together-seats = Remplacer un joueur par l'ordinateur
together-show-table = Afficher la table sur grand écran
together-other-code = Taper un autre code
together-pass-to = Passez le téléphone à { $name }
together-free-seat = Libérer la place
together-who-plays = Qui joue à la place { $number }
together-away = hors ligne
together-person = Une personne
together-type-the-code = Tapez les six lettres affichées par la table.
together-code-field = Quelqu'un a ouvert une table ? Tapez son code.
together-join = Rejoindre
together-any-suspect = Peu importe
together-name-of = Le nom du joueur { $number }
together-suspect-of = Le suspect du joueur { $number }
together-help-of = L'aide du joueur { $number }
together-seat = Joueur { $number }
together-own-phones = Chacun son téléphone
together-own-phones-about = Les autres vous rejoignent avec un code.
together-one-phone = Un seul téléphone
together-one-phone-about = Vous vous le passez.
together-needs-server = Ici, on se passe un seul téléphone. Pour jouer chacun sur le sien, lancez clue serve --lan sur un ordinateur.
together-or-open = Ou ouvrez une table
together-which-phones = Sur quoi allez-vous jouer ?
together-players = Combien de joueurs en tout ?
together-open = Ouvrir la table
together-most-help = Quelle aide autorisez-vous au maximum ?
together-local-only = Seul cet ordinateur a accès à la table. Pour jouer sur téléphone, arrêtez clue serve et relancez-le avec clue serve --lan. La table sera toujours là.
together-qr = Le lien sous forme de code QR
together-how-to-join = Scannez l'image avec l'appareil photo d'un téléphone. Ou bien ouvrez { $page }, touchez « Jouer à plusieurs » et tapez ces lettres.
together-move-seat = Changer d'appareil
together-move-seat-about = Ouvrez ce lien sur votre autre appareil. Gardez-le pour vous : il permet de voir vos cartes et de jouer à votre place.
together-i-am = Je suis { $name }
together-look-at-own = Un autre joueur veut voir ses cartes
together-play-too = Jouez-vous sur cet appareil ?
together-your-name = Comment vous appelez-vous ?
together-or-watch = Tout le monde voit de quelle aide vous disposez. Un écran qui ne prend pas de place montre la table à tous, sans les cartes des joueurs.
together-seats-left =
    Il manque encore { $count ->
        [one] un joueur
       *[other] { $count } joueurs
    } pour commencer la partie.
together-name-first = Tapez d'abord votre nom.
together-table = Table { $code }
together-take-seat = Prendre place
together-lost = La connexion est perdue. La partie reprendra toute seule dès son retour.
