### What to do, and why.

recommendation-no-room = Aucune pièce n'est à votre portée.
recommendation-nothing-to-learn = Il n'y a plus rien à apprendre : aucune hypothèse ne distingue une carte face cachée d'une carte de l'enveloppe.
recommendation-title-check = Vérifiez d'abord
recommendation-title-gamble = Sans preuve, mais à tenter
recommendation-title-accuse-later = Accusez au prochain tour
recommendation-title-go-and-accuse = Allez accuser
recommendation-title-accuse = Accusez maintenant
recommendation-title-now = À vous de jouer
recommendation-title-ending = N'accusez pas encore
recommendation-title-later = Votre prochain coup
recommendation-later = Quand ce sera votre tour, { $plan }
recommendation-check =
    { $asked ->
        [0] Une vérification avant d'accuser.
        [1] Une deuxième vérification avant d'accuser, sur trois au plus.
       *[other] Une dernière vérification avant d'accuser.
    }
recommendation-make-for = Rejoignez { CARD($room, "the") }
recommendation-go-and-suggest = { $way } et soupçonnez { $crime }.
recommendation-suggest = Soupçonnez { $crime }.
recommendation-gamble = Tentez le coup et accusez : { $cards }.
recommendation-go-and-gamble = { $way }, puis tentez le coup et accusez : { $cards }.
recommendation-go-and-accuse =
    { $way } et { $is_proven ->
        [yes] accusez
       *[no] tentez votre chance
    } : { $cards }.
recommendation-on-the-way-to-accuse =
    { $way }, pour aller { $is_proven ->
        [yes] accuser
       *[no] tenter votre chance
    } : { $cards }.
recommendation-accuse-now = Accusez maintenant : { $cards }.
recommendation-accuse = Accusez : { $cards }.
recommendation-guess = Tentez votre chance : { $cards }.
recommendation-look = Allez regarder les cartes face cachée.
recommendation-end-turn = Finissez votre tour sans accuser.
recommendation-way-stay = Restez { CARD($room, "in") }
recommendation-way-passage = Prenez le passage secret vers { CARD($room, "the") }
recommendation-way-enter = Allez { CARD($room, "in") }
recommendation-way-step-out = Sortez pour revenir ensuite { CARD($room, "in") }
recommendation-way-head-for = Dirigez-vous vers { CARD($room, "the") }
recommendation-way-roll = Lancez les dés
recommendation-way-wait = Restez où vous êtes
recommendation-then-accuse = accusez : { $cards }.
recommendation-only-looks = Seules les cartes face cachée peuvent vous en apprendre plus.
recommendation-wins = Vous avez { $often } de gagner.
recommendation-no-guess = Mieux vaut attendre que deviner.
recommendation-after-the-roll = Si les dés le permettent, rejoignez { CARD($room, "the") }.
recommendation-boxed-in = D'autres pions vous barrent la route.
recommendation-worth-the-walk = Cela vaut mieux que toutes les pièces à votre portée.
recommendation-way-to-learn = C'est par là que vous en apprendrez le plus.
recommendation-earns-a-look = Si personne ne peut montrer de carte, vous pourrez en regarder une face cachée.
recommendation-nothing-to-test = Aucun adversaire ne peut montrer une carte qui pourrait être dans l'enveloppe.
recommendation-sure-proof = Quelle que soit la réponse, la solution sera prouvée.
recommendation-likely-proof = La réponse a de bonnes chances de prouver la solution.
recommendation-own-cards = Comme vous avez { CARD($cards, "the") }, toute carte montrée vous apprendra quelque chose.
recommendation-tests = Vous testez ainsi { CARD($cards, "the") }, que l'enveloppe contient peut-être.
recommendation-proven-unless = C'est prouvé, sauf si quelqu'un s'est trompé : ce risque est de { $risk }.
recommendation-proven = C'est prouvé.
recommendation-tries-always-win = Avec les essais qui vous restent, vous pouvez trouver à coup sûr.
recommendation-tries-win = En utilisant bien vos essais, vous avez { $chance } de chances de gagner.
recommendation-guess-is-right = Cet essai a { $right } de chances d'être le bon.
recommendation-guess-because = C'est un pari : { $hunch }.
recommendation-just-a-guess = C'est un pari.
recommendation-gamble-wins = Vous avez { $often } de gagner, contre { $waiting } si vous attendez.
recommendation-hunch-showed-instead = { $name } vous a montré { CARD($shown, "the") } et non { CARD($it, "the") }
recommendation-hunch-showed = { $name } a choisi de vous montrer { CARD($shown, "the") }
recommendation-hunch-asked =
    { $times ->
        [1] { $name } a demandé { CARD($it, "the") }
       *[other] { $name } a demandé { SPELLED($times) } fois { CARD($it, "the") }
    }
recommendation-hunch-asked-instead = { $name } a demandé { CARD($instead, "the") } et non { CARD($it, "the") }
recommendation-next-turn = Pour l'instant, votre prochaine hypothèse serait : { $crime }.
