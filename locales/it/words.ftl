### Lists, numbers and other small pieces. SPELLED() writes a number out by words-number.

words-and = { $rest } e { $last }
words-or = { $rest } o { $last }
words-nor = { $rest } né { $last }
words-semicolon = ;{ " " }
# In the singular these follow the "una" of words-number, so each is feminine.
words-category =
    { $category ->
        [suspect] { $count ->
            [one] carta sospettato
           *[other] sospettati
        }
        [weapon] { $count ->
            [one] carta arma
           *[other] armi
        }
        [room] { $count ->
            [one] stanza
           *[other] stanze
        }
        [item] { $count ->
            [one] carta oggetto
           *[other] oggetti
        }
        [location] { $count ->
            [one] carta luogo
           *[other] luoghi
        }
        [planet] { $count ->
            [one] carta pianeta
           *[other] pianeti
        }
        [ship] { $count ->
            [one] nave
           *[other] navi
        }
       *[other] { $count ->
            [one] carta
           *[other] carte
        } { $category }
    }
words-category-name =
    { $category ->
        [suspect] sospettato
        [weapon] arma
        [room] stanza
        [item] oggetto
        [location] luogo
        [planet] pianeta
        [ship] nave
       *[other] { $category }
    }
words-hand-sizes = { $fewest } o { $most } carte
words-number =
    { $count ->
        [0] zero
        [1] una
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
        [10] dieci
       *[other] { $count }
    }
words-events =
    { $count ->
        [one] l'evento
       *[other] gli eventi
    } { $numbers }
words-setup = le impostazioni
# These three are nouns, as in "Hai ... di vincere". The article before a percentage would depend on its figure.
words-less-often = meno di { $percent } probabilità su 100
words-more-often = più di { $percent } probabilità su 100
words-how-often = circa { $percent } probabilità su 100
words-percent = { $figure }%
words-thousands-mark = .
words-decimal-mark = ,
