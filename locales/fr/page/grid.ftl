### What web/src/grid says.

grid-rests-on = Les événements sur lesquels cela repose
grid-box =
    { $card }, { $name } : { $mark ->
        [yes] a cette carte
        [no] n'a pas cette carte
       *[maybe] { $chance }
    }
grid-open = on ne sait pas
grid-face-up = Face visible
grid-card = Carte
grid-cards-held = En main
grid-all-odds = Voir les chances dans chaque case
grid-pencil-key = Touchez une case pour la marquer, puis de nouveau pour l'effacer. Les cartes que vous avez vues sont déjà marquées.
grid-key = Une coche veut dire « a la carte » et une croix « ne l'a pas » : les deux sont prouvées. Un nombre donne les chances en pourcentage, et la première colonne est l'enveloppe. Les nouvelles marques ressortent. Touchez une case pour savoir pourquoi.
grid-pencil = La marque à poser
grid-pencil-no = Ne l'a pas
grid-pencil-yes = L'a
grid-check = Vérifier mes marques
grid-marks = Vos marques
grid-hint = Une astuce
