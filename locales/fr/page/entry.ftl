### What web/src/entry says.

entry-offer-proven = Mettre les cartes prouvées
entry-offer-advised = Mettre les cartes conseillées
entry-offer-last = Reprendre la dernière hypothèse
entry-several = Plusieurs ont montré, ou on a sauté un joueur
entry-doubtful = De quelle réponse doutez-vous ?
entry-confirmed = Qui a revérifié ses cartes ?
entry-exempt = Quelles cartes était-il interdit de montrer ?
entry-seen-by = Qui d'autre l'a vue ?
entry-by-card = Chaque carte a eu sa réponse
entry-right-cards = Quelles cartes étaient justes ?
entry-suppose = Essayer sans enregistrer
entry-note = Une note
entry-number = Son numéro dans le récit
entry-bad-number = Donnez un nombre entier de 1 à { $last }.
entry-start-over = Tout effacer
entry-kind-suggest = soupçonne
entry-kind-accuse = accuse
entry-kind-reveal = J'ai vu une carte
entry-whose-card = À qui est la carte ?
entry-kind-reveal-to-all = Tous ont vu une carte
entry-kind-hand = Une main entière
entry-whose-hand = À qui est la main ?
entry-kind-lacks = Un joueur n'a pas ces cartes
entry-who-lacks = Qui ne les a pas ?
entry-kind-has-one = Un joueur a l'une de ces cartes
entry-who-has-one = Qui en a une ?
entry-kind-unheld = Personne n'a ces cartes
entry-kind-ask = pose une question
entry-kind-peek = Un joueur a regardé une carte
entry-who-peeked = Qui a regardé ?
entry-kind-out = Un joueur est hors jeu
entry-who-is-out = Qui est hors jeu ?
entry-kind-move = Un joueur a bougé
entry-who-moved = Qui a bougé ?
entry-refused = Ceci n'a pas été enregistré : { $entry } { $why }
entry-mend = Corriger
entry-title-edit = Modifier l'événement { $number }
entry-title-insert = Avant l'événement { $number }
entry-what-if = Et si… ? Rien n'est enregistré
entry-title-hand = Quelles sont vos cartes ?
entry-title = Que s'est-il passé ?
entry-who = Qui
entry-kind = Type d'événement
entry-more = Plus d'options
entry-missed = Pas noté
entry-see-what-follows = Voir ce qui en découle
entry-save-hand =
    { $isKnown ->
        [yes] Valider { $count ->
            [one] { $count } carte
           *[other] { $count } cartes
        } sur { $most }
       *[no] Valider { $count ->
            [one] { $count } carte
           *[other] { $count } cartes
        } (sur { $fewest } ou { $most })
    }
entry-save-shows =
    Valider : { $count ->
        [one] { $count } a montré
       *[other] { $count } ont montré
    }
entry-save = Valider
entry-resize = Autre taille de main
entry-try-another = Autre essai
entry-it-happened = C'est arrivé : valider
entry-if-asked = Si on vous le demande, montrez la carte { $card } : { $reason }.
entry-who-showed = Qui a montré une carte ?
entry-nobody = Personne
entry-which-card-mine = Quelle carte avez-vous montrée ?
entry-which-card = { $name } a montré quelle carte ?
entry-forgotten = J'ai oublié
entry-not-seen = Je ne l'ai pas vue
entry-not-asked = Qui n'a pas eu à répondre ?
entry-was-it-right = L'accusation était-elle juste ?
entry-right = Elle était juste
entry-wrong = Elle était fausse
entry-peeked-at = À qui était la carte ?
