### Lists, numbers and other small pieces. SPELLED() writes a number out by words-number.

words-and = { $rest } y { $last }
words-or = { $rest } o { $last }
words-nor = { $rest } ni { $last }
words-semicolon = ;{ " " }
words-category =
    { $category ->
        [suspect] { $count ->
            [one] sospechoso
           *[other] sospechosos
        }
        [weapon] { $count ->
            [one] arma
           *[other] armas
        }
        [room] { $count ->
            [one] habitación
           *[other] habitaciones
        }
        [item] { $count ->
            [one] objeto
           *[other] objetos
        }
        [location] { $count ->
            [one] lugar
           *[other] lugares
        }
        [planet] { $count ->
            [one] planeta
           *[other] planetas
        }
        [ship] { $count ->
            [one] nave
           *[other] naves
        }
       *[other] { $count ->
            [one] carta
           *[other] cartas
        } de { $category }
    }
words-category-name =
    { $category ->
        [suspect] sospechoso
        [weapon] arma
        [room] habitación
        [item] objeto
        [location] lugar
        [planet] planeta
        [ship] nave
       *[other] { $category }
    }
words-hand-sizes = { $fewest } o { $most } cartas
# One stays a digit, as it stands before nouns of both genders. A message that knows its noun spells it itself.
words-number =
    { $count ->
        [0] cero
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
       *[other] { $count }
    }
words-events =
    { $count ->
        [one] la jugada
       *[other] las jugadas
    } { $numbers }
words-setup = la preparación
words-less-often = menos del { $percent }{ "\u00A0" }% de las veces
words-more-often = más del { $percent }{ "\u00A0" }% de las veces
words-how-often = alrededor del { $percent }{ "\u00A0" }% de las veces
words-percent = { $figure }{ "\u00A0" }%
words-thousands-mark = .
words-decimal-mark = ,
