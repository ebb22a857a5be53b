### Lists, numbers and other small pieces. SPELLED() writes a number out by words-number.

words-and = { $rest } et { $last }
words-or = { $rest } ou { $last }
words-nor = { $rest } ni { $last }
words-semicolon = { "\u00A0; " }
# words-number is feminine, so one card of a masculine kind is "une carte Suspect".
words-category =
    { $category ->
        [suspect] { $count ->
            [one] carte Suspect
           *[other] suspects
        }
        [weapon] { $count ->
            [one] arme
           *[other] armes
        }
        [room] { $count ->
            [one] pièce
           *[other] pièces
        }
        [item] { $count ->
            [one] carte Objet
           *[other] objets
        }
        [location] { $count ->
            [one] carte Lieu
           *[other] lieux
        }
        [planet] { $count ->
            [one] planète
           *[other] planètes
        }
        [ship] { $count ->
            [one] carte Vaisseau
           *[other] vaisseaux
        }
       *[other] { $count ->
            [one] carte
           *[other] cartes
        } { $category }
    }
words-category-name =
    { $category ->
        [suspect] suspect
        [weapon] arme
        [room] pièce
        [item] objet
        [location] lieu
        [planet] planète
        [ship] vaisseau
       *[other] { $category }
    }
words-hand-sizes = { $fewest } ou { $most } cartes
words-number =
    { $count ->
        [0] aucune
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
       *[other] { $count }
    }
# This has its article, so it never follows "de" or "à".
words-events =
    { $count ->
        [one] l'événement
       *[other] les événements
    } { $numbers }
words-setup = la mise en place
# These three stand between a form of "avoir" and "de gagner".
words-less-often = moins de { $percent } % de chances
words-more-often = plus de { $percent } % de chances
words-how-often = environ { $percent } % de chances
words-percent = { $figure }{ "\u00A0" }%
words-thousands-mark = { "\u00A0" }
words-decimal-mark = ,
