### Lists, numbers and other small pieces. SPELLED() writes a number out by words-number.

words-and = { $rest } und { $last }
words-or = { $rest } oder { $last }
# "weder" cannot open a list that may have one item. The cards repeat "nicht" instead, in their form "not".
words-nor = { $rest } und { $last }
words-semicolon = ;{ " " }
# Each is feminine, so that "eine" of words-number fits it, and none changes with its case.
words-category =
    { $category ->
        [suspect] { $count ->
            [one] Personenkarte
           *[other] Personenkarten
        }
        [weapon] { $count ->
            [one] Waffenkarte
           *[other] Waffenkarten
        }
        [room] { $count ->
            [one] Raumkarte
           *[other] Raumkarten
        }
        [item] { $count ->
            [one] Gegenstandskarte
           *[other] Gegenstandskarten
        }
        [location] { $count ->
            [one] Ortskarte
           *[other] Ortskarten
        }
        [planet] { $count ->
            [one] Planetenkarte
           *[other] Planetenkarten
        }
        [ship] { $count ->
            [one] Schiffskarte
           *[other] Schiffskarten
        }
       *[other] { $category }-{ $count ->
            [one] Karte
           *[other] Karten
        }
    }
words-category-name =
    { $category ->
        [suspect] Person
        [weapon] Waffe
        [room] Raum
        [item] Gegenstand
        [location] Ort
        [planet] Planet
        [ship] Schiff
       *[other] { $category }
    }
words-hand-sizes = { $fewest } oder { $most } Karten
words-number =
    { $count ->
        [0] keine
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
       *[other] { $count }
    }
# The singular, as in "Ereignis 3 und 5", fits every case.
words-events = Ereignis { $numbers }
# In the dative.
words-setup = dem Spielaufbau
words-less-often = in weniger als { $percent }{ "\u00A0" }% der Fälle
words-more-often = in mehr als { $percent }{ "\u00A0" }% der Fälle
words-how-often = in rund { $percent }{ "\u00A0" }% der Fälle
words-percent = { $figure }{ "\u00A0" }%
words-thousands-mark = .
words-decimal-mark = ,
