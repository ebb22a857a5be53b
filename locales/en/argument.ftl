### The steps of a proof, in the game's own words.

argument-by-exclusion = A card is in one place only, so { $fact }.
argument-search-proves = The cases are too many to list here, but a search of them all shows that in every deal that fits these events and the hand sizes, { $fact }.
argument-search-refutes = The cases are too many to list here, but a search of them all shows that no deal fits these events and the hand sizes.
argument-event = Event { $number }: { $event }
argument-has = { $names } has { $cards }
argument-does-not-have =
    { $names } { $count ->
        [one] does
       *[other] do
    } not have { $cards }
argument-so = So { $fact }.
argument-face-up = The set-up lists the face-up cards, so { $fact }.
argument-event-says = Event { $event } says that { $fact }.
argument-suppose = Suppose that { $fact }.
argument-refuted = So what step { $step } supposed is false: { $fact }.
argument-both = Both cannot be true.
argument-none-to-show = That leaves none of them, which is impossible.
argument-wrong-accusation = The accusation of { $cards } at event { $event } was wrong.
argument-would-be-right = That would make it right, which is impossible.
argument-only-left = That leaves only { $cards }, so { $fact }.
argument-too-few-left =
    That leaves { $left ->
        [0] none
       *[other] only { $cards }
    }, which is impossible.
argument-crowd =
    { $count ->
        [one] Step
       *[other] Steps
    } { $steps } take { SPELLED($needed) } different { $needed ->
        [one] card
       *[other] cards
    } out of just { SPELLED($cards) }, which { $is_clash ->
        [yes] is impossible
       *[no] leaves none of them for anyone else
    }.
argument-room-for = { $name } for { SPELLED($room) }
argument-only-with =
    So { $cards } ({ SPELLED($count) } { $count ->
        [one] card
       *[other] cards
    }) can only be with { $holders }.
argument-room = By the hand sizes there is room at most: { $each }.
argument-no-room = That is more cards than room, which is impossible.
argument-room-is-taken = Those cards take all of it. So { $fact }.
argument-shows =
    { $subject } { $were_answers ->
        [yes] showed a card
       *[no] has one of the cards
    } at { $count ->
        [one] event
       *[other] events
    } { $each }.
argument-apart-for = No card that { $name } may have is in two of those events.
argument-apart = No card is in two of those events.
argument-at-most =
    { $is_known ->
        [yes] { $cards }
       *[no] at most { $cards }
    }
argument-overfull = That makes { $cards }, but { $name } holds { $most }, which is impossible.
argument-holds-no-more = { $subject } holds { $most }, so { $fact }.
argument-full = That makes { $cards }, and { $name } holds { $most }, so there is room for no other: { $fact }.
argument-demand =
    So { $name } has { SPELLED($count) } { $has_others ->
        [yes] more of
       *[no] of
    } { $cards }.
argument-has-one = { $name } has { $cards }, by event { $event }.
argument-missed = the { $category } that was missed
argument-showed = { $name } showed { $cards } at event { $event }.
argument-holds =
    { $name } holds { $is_known ->
        [yes] { $cards }
       *[no] at least { $cards }
    }.
argument-only-place = So { $name } has it.
argument-no-place = That leaves no place for it, which is impossible.
argument-nor = { $first }, nor { $second }
argument-not-with = { $card } is not with { $holders }.
argument-so-many-cards =
    { SPELLED($count) } { $count ->
        [one] card
       *[other] cards
    }
argument-cite-setup = set-up
argument-cite =
    { $kind ->
        [step] { $count ->
            [one] step
           *[other] steps
        } { $steps }
        [shown] shown at { $events }
        [passed] passed at { $events }
        [hand] hand at { $events }
        [accusation] accusation at { $events }
       *[event] { $events }
    }
