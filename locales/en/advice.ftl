### What the advice rests on, and which card to show.

advice-choices = Your choices, by the chance of winning
advice-suggestions = Suggestions, by the chance of winning
advice-next-suggestions = Suggestions for your next turn, by the chance of winning
advice-telling-suggestions = Suggestions, the most telling first
# Headings over two columns of figures, which end at the 6th and the 14th letter.
advice-envelopes = { " " }exact  likely  Envelopes
# Headings over two columns of figures, which end at the 5th and the 13th letter.
advice-exact-and-likely = exact  likely (a guess from how the others play)
advice-rivals = Rivals (guesses)
advice-more = Add --details for the other choices and the figures.
advice-not-yet = Do not accuse yet.
advice-either-way = A choice hints at the rest of that player's hand too, so it can move the chance either way.
advice-no-hunch = No single choice of a rival has moved it much.
advice-unusual-answers = The advice and the bots are made for games in which players answer until one shows a card, or all answer. These rules differ, so their choices may be poor. Marks and exact odds still hold.
advice-proven-out = { $card } is proven not to be in the envelope.
advice-proven-in = { $card } is proven to be in the envelope.
advice-likely-chance = { $card } is in the envelope in { $exact } of the deals that fit. By how the others have played, its chance seems to be { $likely }.
advice-shift =
    { $hunch }, which { $rises ->
        [yes] raises
       *[no] lowers
    } the chance by { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
advice-so-many-more =
    and { $count } more, { $is_tie ->
        [yes] none likelier
       *[no] less likely
    }
advice-more-left-out =
    and more, { $is_tie ->
        [yes] none likelier
       *[no] less likely
    }
advice-rival-is-close = { $name } wins next turn { $often }.
advice-rival-is-far = { $name } is not close yet.
advice-rival-habits = It seems that { $name } { $habits }.
advice-show = Show { $card }: { $reason }.
advice-pass = You hold none of those cards, so you pass.
advice-hand-unknown = Enter your hand, and it can say which card to show.
advice-show-only-one = it is the only one that you hold
advice-show-seen = { $name } has seen it already
advice-show-largest = it is one of { $size } { $cards }, so it narrows the search least
advice-show-again = you have shown it to { $names } before
advice-show-any = any of them will do as well
advice-seen-known = your { $cards }
advice-seen-one-of = one of { $cards }
advice-seen-both = { $first }, and { $second }
advice-seen = { $name } has seen { $cards }.
advice-seen-none = { $name } has seen none of your cards.
advice-habit-careless = names cards at random
advice-habit-forgets = names cards that were already shown
advice-habit-repeats = names the same card again
advice-habit-crosses-off = crosses off only the cards that are shown
advice-habit-presses = asks again about cards that nobody showed
advice-habit-never-own = never names a card of their own
advice-habit-bluffs = bluffs with cards of their own
advice-habit-deduces = follows the others' turns
