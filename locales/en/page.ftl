### What the library says only to the page.

page-enter-hand = Enter my cards
page-enter-suggestion = { $name } suggests
page-setup-changed = The set-up is changed.
page-event-changed = Changed: { $event }
page-classic = Classic
page-classic-about = Roll the dice and walk the board.
page-speed = Speed
page-speed-about = Name any room, without a board.
page-all-show = All show
page-all-show-about = Everybody who can shows a card.
page-cellar = Cellar
page-cellar-about = Solve it alone, in three guesses.
page-open-chance = It is so in { $chance } of the deals that fit.
page-proven = This is proven.
page-undone = Undone: { $change }
page-redone = Redone: { $change }
page-habit =
    { $habit ->
        [bluffs] Bluffs
        [never-bluffs] Never bluffs
        [repeats] Repeats cards
        [forgets] Forgets cards
        [deduces] Misses nothing
       *[careless] Is careless
    }
page-house-rule =
    { $rule ->
        [dice] How many dice
        [look] Looking at face-down cards
        [leftovers] Cards that are left over
        [suggest-again] Suggesting again in the same room
        [accuse-from] Where you may accuse
        [last-player-left] The last player left
       *[board] The board
    }
page-house-value =
    { $key ->
        [never] never
        [when-unrefuted] when nobody could show
        [in-rooms] in the rooms
        [in-the-centre] in the centre
        [dealt] dealt
        [face-up] face up
        [face-down] face down
        [if-called] if a suggestion moved you there
        [yes] always
        [anywhere] anywhere
        [a-room] in a room
        [the-centre] in the centre
        [wins] wins
        [plays-on] plays on
        [classic] classic
        [steps] classic, without squares
        [unknown] not known
        [none] none
       *[other] { $word }
    }
page-put-back = Put back: { $event }
