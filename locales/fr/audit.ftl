### Entries that may be wrong, and what a proof rests on.

audit-likely-slips = Erreurs probables (estimations)
audit-checks = À vérifier (avec le risque que chaque point fausse la solution)
audit-envelopes = Enveloppes les plus probables, compte tenu des erreurs
audit-too-large = Cela suppose que toutes les saisies sont justes : la partie est trop grande pour y chercher des erreurs.
audit-how-to-answer = Tapez confirmer si la saisie est juste, faux sinon, ou audit pour en savoir plus.
audit-how-to-answer-any = Répondez en donnant l'événement, par exemple : confirmer 5 cat, ou faux 5 cat.
audit-has-none =
    { $is_me ->
        [yes] Je n'en ai aucune
       *[no] { $name } n'en a aucune
    }
audit-card-stands = Oui, c'était cette carte
audit-entry-stands = Oui, la saisie est juste
audit-has-one =
    { $is_me ->
        [yes] J'en ai une
       *[no] { $name } en a une
    }
audit-mend-entry = Corriger la saisie
audit-mend-holder = Remplacer par { $what }
audit-mend-shower = Montrée par { $what }
audit-mend-card = C'était { CARD($what, "the") }
audit-mend-named = Mettre { $what }
audit-choice-has = { $name } a { CARD($cards, "the") }
audit-choice-shown-by = montrée par { $name }
audit-another = autre
audit-slip-overlooked = { $name } n'a pas vu { CARD($cards, "the") } dans sa main à l'événement { $event }
audit-slip-pass = { $name } a passé par erreur à l'événement { $event }
audit-slip-shower = À l'événement { $event }, ce n'est pas { $name } qui a montré la carte, mais { $right }
audit-slip-did-show = À l'événement { $event }, une carte a bien été montrée, par { $right }
audit-slip-did-not-show = { $name } n'a pas montré de carte à l'événement { $event }
audit-slip-shown-card = À l'événement { $event }, { $name } a montré { CARD($right, "the") }, et non { CARD($card, "the") }
audit-slip-named-card = Une carte est mal saisie à l'événement { $event } : il faudrait { CARD($right, "the") }
audit-slip-hand = La main saisie pour { $name } à l'événement { $event } est fausse : il faudrait { CARD($right, "the") }
audit-slip-seen-with = À l'événement { $event }, ce n'est pas { $name } qui avait { CARD($card, "the") }, mais { $right }
audit-slip-outcome =
    L'accusation de l'événement { $event } était en fait { $correct ->
        [yes] fausse
       *[no] juste
    }
audit-slip-sizes = La taille d'une main est fausse : { $right }
audit-slip-seats = L'ordre des joueurs est faux : { $right }
audit-slip =
    { $is_one_of_two ->
        [yes] { $what }, et il y a aussi une autre erreur.
       *[no] { $what }.
    }
audit-truth-as-said = appliquer
audit-truth-nobody = personne
audit-truth-instead = { CARD($new, "the") } plutôt que { CARD($old, "the") }
audit-truth-size-from = { $name } a { $cards }, et { $other } en a une de moins
audit-truth-size = { $name } a { $cards }, et la taille des autres mains est inconnue
audit-truth-swapped = il faut intervertir { $one } et { $other }
audit-truth-reversed = le jeu tourne dans l'autre sens
audit-more-slips =
    Et { $count ->
        [one] { $count } autre, moins probable
       *[other] { $count } autres, moins probables
    }.
audit-if-passed = { $name } n'a vraiment pas { CARD($cards, "the") } (événement { $event })
audit-if-nobody-showed = personne n'a effectivement montré de carte (événement { $event })
audit-if-showed = { $name } a bien montré une carte (événement { $event })
audit-if-showed-card = { $name } a bien montré { CARD($card, "the") } (événement { $event })
audit-if-named = les cartes saisies sont bien celles qui ont été citées (événement { $event })
audit-if-hand = { $name } a bien la main qui a été saisie (événement { $event })
audit-if-has = { $name } a bien { CARD($card, "the") } (événement { $event })
audit-if-outcome = le résultat de l'accusation a été bien saisi (événement { $event })
audit-if-sizes = la taille de chaque main est la bonne
audit-if-seats = l'ordre des joueurs est le bon
audit-look-again =
    { $is_me ->
        [yes] Revérifiez votre main.
       *[no] Demandez à { $name } de revérifier.
    }
audit-count-hands = Faites compter les cartes.
audit-check-seats = Vérifiez-le.
audit-check-entry = Vérifiez cette saisie.
audit-question-pass =
    { $is_me ->
        [yes] Revérifiez votre main : avez-vous { CARD($cards, "the") } ? Si ce n'est pas le cas, { $then }
       *[no] Demandez à { $name } de revérifier : sa main contient-elle { CARD($cards, "the") } ? Si ce n'est pas le cas, { $then }
    }
audit-question = Vérifiez ce point : { $condition }. Si c'est le cas, { $then }
audit-how-to-answer-pass = Tapez confirmer si { $name } n'en a aucune, faux si { $name } en a une, ou audit pour en savoir plus.
audit-proven-if = C'est prouvé si { $condition }.
audit-no-hinge = Rien ne repose sur une seule saisie : une erreur isolée n'y changerait rien.
audit-enough = Les vérifications faites suffisent.
audit-nothing-to-check = Aucune saisie ne vaut la peine d'être vérifiée.
audit-risk = Le risque qu'une erreur fausse cette solution est de { $risk }.
audit-alarm = Ce journal est possible, mais une erreur est bien plus probable ({ $chance }).
audit-test-by-suggesting =
    Si vous ne pouvez pas poser la question, soupçonnez { $must_walk ->
        [yes] { $crime }, si vous y arrivez,
       *[no] { $crime }
    } avant d'accuser : tout le monde devra revérifier ses cartes.
audit-rate = On considère qu'un joueur qui a une carte citée passe quand même dans { $percent } % des cas.
audit-no-slip-weighed = Aucune erreur n'est prise en compte.
audit-as-written = Il y a { $chance } de chances que toutes les saisies soient justes.
audit-left-out = Pour gagner du temps, les erreurs les moins probables sont laissées de côté ({ $chance } en tout).
audit-rests-on-a-guess = Cela repose sur une correction incertaine, qui a modifié ou conservé { $parts }.
