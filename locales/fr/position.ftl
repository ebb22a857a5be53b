### What is proven, and the odds.

position-cards-held = Cartes en main
position-yes = OUI
position-face-up = face visible
position-proven = prouvé
position-top-envelopes = Enveloppes les plus probables (chances exactes)
position-top-estimates = Enveloppes les plus probables (chances estimées)
position-more-tied = et d'autres, à égalité avec la dernière
position-more-behind = et d'autres, moins probables
position-nothing-new = Rien de nouveau n'est prouvé.
position-grid-key =
    OUI l'a (prouvé)   - ne l'a pas (prouvé)   { $is_exact ->
        [yes] % part exacte des donnes possibles
       *[no] ~% part estimée des donnes
    }
position-spectator = un spectateur
position-heading =
    Après { $count ->
        [one] { $count } événement
       *[other] { $count } événements
    }, pour { $name } : { $deals }.
position-deals-uncounted = il y a trop de donnes pour les compter
position-one-deal = 1 seule donne est possible
position-deals-rounded = environ { $whole },{ $fraction } x 10^{ $power } donnes sont possibles
position-deals = { $count } donnes sont possibles
position-estimated = Les chances sont estimées sur un échantillon de donnes, avec une marge d'environ { $points } (en points de pourcentage, à 95 % de confiance). Toutes les marques restent prouvées.
position-incomplete =
    Le carnet est incomplet : le calcul a atteint sa limite sur { $count ->
        [one] { $count } case indécise, qui pourrait peut-être se prouver
       *[other] { $count } cases indécises, qui pourraient peut-être se prouver
    }.
position-nothing-else = { $name } n'a rien d'autre.
position-no-longer = Ce n'est plus prouvé : { $finding }
position-headline-over = Partie terminée
position-headline-out = Vous êtes hors jeu
position-headline-proven = La solution est prouvée
position-headline-open = Pas encore de preuve
position-won-with = { $name } a gagné. La solution était : { $cards }.
position-out = Votre accusation était fausse : vous ne pouvez plus accuser.
position-proven-to-be = La solution est prouvée : { $cards }.
position-verdict-proven = La solution est prouvée : { $detail }
position-verdict-open = La solution n'est pas encore prouvée.
position-last-left = { $name } a gagné, car tous les autres sont hors jeu.
position-out-of-tries = Personne n'a gagné, et il ne reste plus d'accusation à porter.
position-draw = La partie ne peut pas continuer : c'est un match nul.
position-envelope-has = L'enveloppe contient { CARD($cards, "the") }.
position-still-possible = Il reste à départager { $counts }.
