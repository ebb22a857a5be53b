### What frames a proof.

reasons-not-minimal = Le calcul a atteint sa limite avant d'établir que chacun d'eux est nécessaire.
reasons-by-resolution = Par résolution, où détenteur:carte signifie que le détenteur a la carte :
reasons-nothing-to-prove = Cette case est indécise : il n'y a donc rien à prouver.
reasons-no-bearing = Aucun événement ne dit encore grand-chose à ce sujet.
reasons-no-short-proof = Aucune preuve par résolution assez courte pour être lue n'a été trouvée.
reasons-has = { $name } a { CARD($card, "the") }
reasons-does-not-have = { $name } n'a pas { CARD($card, "the") }
reasons-may-have = { $name } a peut-être { CARD($card, "the") }
reasons-open = On ne sait pas encore si { $fact } : c'est le cas dans { $chance } des donnes possibles.
reasons-from-setup = { $claim }. La mise en place suffit à le prouver.
reasons-from-events = { $claim }. C'est prouvé par { $events }.
reasons-shift = Les chances sont alors passées de { $before } à { $after }.
reasons-given-denial = supposons le contraire
reasons-given-face-up = les cartes face visible
reasons-given-one-place = { CARD($card, "the") } n'est qu'à un seul endroit
reasons-given-hand-size = le nombre de cartes détenues par { $name }
reasons-resolved = { $first } et { $second }, sur { $variable }
