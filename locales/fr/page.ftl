### What the library says only to the page.

page-enter-hand = Saisir mes cartes
page-enter-suggestion = { $name } soupçonne
page-setup-changed = La mise en place est modifiée.
page-event-changed = Modifié : { $event }
page-classic = Classique
page-classic-about = Lancez les dés et parcourez le plateau.
page-speed = Rapide
page-speed-about = Citez la pièce de votre choix, sans plateau.
page-all-show = Tous montrent
page-all-show-about = Tous ceux qui le peuvent montrent une carte.
page-cellar = Cave
page-cellar-about = Trouvez en solo, en trois essais.
page-open-chance = C'est le cas dans { $chance } des donnes possibles.
page-proven = C'est prouvé.
page-undone = Annulé : { $change }
page-redone = Rétabli : { $change }
page-habit =
    { $habit ->
        [bluffs] Bluffe
        [never-bluffs] Ne bluffe jamais
        [repeats] Se répète
        [forgets] Oublie des cartes
        [deduces] Ne rate rien
       *[careless] Joue au hasard
    }
page-house-rule =
    { $rule ->
        [dice] Nombre de dés
        [look] Regarder les cartes face cachée
        [leftovers] Cartes en trop
        [suggest-again] Refaire une hypothèse dans la même pièce
        [accuse-from] Où l'on peut accuser
        [last-player-left] Le dernier joueur en lice
       *[board] Le plateau
    }
page-house-value =
    { $key ->
        [never] jamais
        [when-unrefuted] si personne n'a rien montré
        [in-rooms] dans les pièces
        [in-the-centre] au centre
        [dealt] distribuées
        [face-up] face visible
        [face-down] face cachée
        [if-called] si une hypothèse vous y amène
        [yes] toujours
        [anywhere] partout
        [a-room] dans une pièce
        [the-centre] au centre
        [wins] gagne
        [plays-on] continue
        [classic] classique
        [steps] classique, sans cases
        [unknown] inconnu
        [none] aucun
       *[other] { $word }
    }
page-put-back = Remis : { $event }
