### Lists, numbers and other small pieces. SPELLED() writes a number out by words-number.

words-and = { $rest } en { $last }
words-or = { $rest } of { $last }
words-nor = { $rest } of { $last }
words-semicolon = ;{ " " }
words-category =
    { $category ->
        [suspect] { $count ->
            [one] verdachte
           *[other] verdachten
        }
        [weapon] { $count ->
            [one] wapen
           *[other] wapens
        }
        [room] { $count ->
            [one] kamer
           *[other] kamers
        }
        [item] { $count ->
            [one] voorwerp
           *[other] voorwerpen
        }
        [location] { $count ->
            [one] locatie
           *[other] locaties
        }
        [planet] { $count ->
            [one] planeet
           *[other] planeten
        }
        [ship] { $count ->
            [one] schip
           *[other] schepen
        }
       *[other] { $count ->
            [one] kaart
           *[other] kaarten
        } van de soort { $category }
    }
words-category-name =
    { $category ->
        [suspect] verdachte
        [weapon] wapen
        [room] kamer
        [item] voorwerp
        [location] locatie
        [planet] planeet
        [ship] schip
       *[other] { $category }
    }
words-hand-sizes = { $fewest } of { $most } kaarten
words-number =
    { $count ->
        [0] geen
        [1] één
        [2] twee
        [3] drie
        [4] vier
        [5] vijf
        [6] zes
        [7] zeven
        [8] acht
        [9] negen
        [10] tien
       *[other] { $count }
    }
words-events = gebeurtenis { $numbers }
words-setup = de spelopzet
words-less-often = minder dan { $percent }%
words-more-often = meer dan { $percent }%
words-how-often = ongeveer { $percent }%
words-percent = { $figure }%
words-thousands-mark = .
words-decimal-mark = ,
