### What web/src/keeping says.

keeping-not-utf8 = La ligne { $line } n'est pas en UTF-8. Ouvrez le fichier dans votre éditeur et enregistrez-le en UTF-8.
keeping-selected = Le texte est sélectionné. Il ne reste qu'à le copier.
keeping-copied = C'est copié.
keeping-later-backup = Cette sauvegarde vient d'une version plus récente de la page. Rien n'a été restauré.
keeping-damaged-backup = Cette sauvegarde est abîmée ou incomplète. Rien n'a été restauré.
keeping-nothing-new = Tout le contenu de cette sauvegarde est déjà là.
keeping-restored =
    La sauvegarde a ajouté { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $decks ->
        [one] { $decks } paquet
       *[other] { $decks } paquets
    } et { $groups ->
        [one] { $groups } groupe
       *[other] { $groups } groupes
    }.
keeping-already-here = Cette partie était déjà là.
keeping-too-large = Ce fichier dépasse la limite de { $most } Mio.
keeping-open-file = Ouvrir un fichier
keeping-install-title = Ajouter Cluedo à l'écran d'accueil
keeping-install-why = Safari efface vos parties après sept jours sans visite. Sur l'écran d'accueil, elles sont conservées.
keeping-install-copy = Copiez les parties que vous avez ici, avec le bouton ci-dessous.
keeping-install-share = Touchez le bouton Partager de Safari, puis « Sur l'écran d'accueil ».
keeping-install-open = Ouvrez Cluedo avec sa nouvelle icône.
keeping-install-paste = Touchez alors « Importer mes parties de Safari ».
keeping-my-games = Mes parties
keeping-stay = Rester dans Safari
keeping-copy-games = Copier mes parties
keeping-bring-games = Importer mes parties de Safari
keeping-paste-how = Ouvrez Cluedo dans Safari, touchez « Vos parties », puis « Ajouter Cluedo à l'écran d'accueil », puis « Copier mes parties ». Collez-les ensuite ici.
keeping-paste-here = Collez ici
keeping-back-up = Tout sauvegarder
keeping-at-risk =
    { $count ->
        [one] Une partie terminée n'est conservée
       *[other] { $count } parties terminées ne sont conservées
    } que dans ce navigateur, qui peut un jour effacer ses données.
keeping-not-now = Plus tard
keeping-not-a-game = Ce fichier n'est ni une partie de Cluedo ni une sauvegarde que l'on peut ouvrir. { $cause }
keeping-work-restored = Votre travail sur les leçons est restauré.
