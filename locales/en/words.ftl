### Lists, numbers and other small pieces. SPELLED() writes a number out by words-number.

words-and = { $rest } and { $last }
words-or = { $rest } or { $last }
# After a "not".
words-nor = { $rest } or { $last }
words-semicolon = ;{ " " }
words-category =
    { $category ->
        [suspect] { $count ->
            [one] suspect
           *[other] suspects
        }
        [weapon] { $count ->
            [one] weapon
           *[other] weapons
        }
        [room] { $count ->
            [one] room
           *[other] rooms
        }
        [item] { $count ->
            [one] item
           *[other] items
        }
        [location] { $count ->
            [one] location
           *[other] locations
        }
        [planet] { $count ->
            [one] planet
           *[other] planets
        }
        [ship] { $count ->
            [one] ship
           *[other] ships
        }
       *[other] { $category } { $count ->
            [one] card
           *[other] cards
        }
    }
words-category-name =
    { $category ->
        [suspect] suspect
        [weapon] weapon
        [room] room
        [item] item
        [location] location
        [planet] planet
        [ship] ship
       *[other] { $category }
    }
words-hand-sizes = { $fewest } or { $most } cards
words-number =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $count }
    }
words-events =
    { $count ->
        [one] event
       *[other] events
    } { $numbers }
words-setup = the set-up
words-less-often = less than { $percent }% of the time
words-more-often = more than { $percent }% of the time
words-how-often = about { $percent }% of the time
words-percent = { $figure }%
words-thousands-mark = ,
words-decimal-mark = .
