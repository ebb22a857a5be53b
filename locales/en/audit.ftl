### Entries that may be wrong, and what a proof rests on.

audit-likely-slips = Likely slips (guesses)
audit-checks = Worth checking (the chance that each makes the answer wrong)
audit-envelopes = Likeliest envelopes, allowing for slips
audit-too-large = That takes every entry as right: the game is too large to audit.
audit-how-to-answer = Type confirm if the entry is right, wrong if not, or audit for more.
audit-how-to-answer-any = Answer by event, as in: confirm 5 cat, or wrong 5 cat.
audit-has-none =
    { $is_me ->
        [yes] I have none
       *[no] { $name } has none
    }
audit-card-stands = Yes, that was the card
audit-entry-stands = Yes, the entry is right
audit-has-one =
    { $is_me ->
        [yes] I have one
       *[no] { $name } has one
    }
audit-mend-entry = Correct the entry
audit-mend-holder = Change it to { $what }
audit-mend-shower = It was { $what } who showed
audit-mend-card = The card was { $what }
audit-mend-named = Put in { $what }
audit-choice-has = { $name } has { $cards }
audit-choice-shown-by = shown by { $name }
audit-another = another
audit-slip-overlooked = { $name } overlooked { $cards } at event { $event }
audit-slip-pass = { $name } passed by mistake at event { $event }
audit-slip-shower = The card was shown by { $right }, not by { $name }, at event { $event }
audit-slip-did-show = { $right } did show a card at event { $event }
audit-slip-did-not-show = { $name } did not show a card at event { $event }
audit-slip-shown-card = { $name } showed { $right }, not { $card }, at event { $event }
audit-slip-named-card = A card is wrong at event { $event }: it should be { $right }
audit-slip-hand = { $name }'s hand is wrong at event { $event }: it should have { $right }
audit-slip-seen-with = { $card } was seen with { $right }, not with { $name }, at event { $event }
audit-slip-outcome =
    The accusation was { $correct ->
        [yes] wrong
       *[no] right
    } at event { $event }
audit-slip-sizes = A hand size is wrong: { $right }
audit-slip-seats = The seat order is wrong: { $right }
audit-slip =
    { $is_one_of_two ->
        [yes] { $what }, and something else slipped too.
       *[no] { $what }.
    }
audit-truth-as-said = apply
audit-truth-nobody = nobody
audit-truth-instead = { $new } in place of { $old }
audit-truth-size-from = { $name } holds { $cards } with { $other } one fewer
audit-truth-size = { $name } holds { $cards } with the others' sizes open
audit-truth-swapped = { $one } and { $other } are swapped
audit-truth-reversed = it goes the other way round
audit-more-slips = And { $count } less likely.
audit-if-passed = { $name } really has no { $cards } (event { $event })
audit-if-nobody-showed = really nobody showed a card (event { $event })
audit-if-showed = { $name } really showed a card (event { $event })
audit-if-showed-card = { $name } really showed { $card } (event { $event })
audit-if-named = the cards were entered as named (event { $event })
audit-if-hand = { $name }'s hand is as entered (event { $event })
audit-if-has = { $name } really has { $card } (event { $event })
audit-if-outcome = the accusation went as entered (event { $event })
audit-if-sizes = the hand sizes are right
audit-if-seats = the seat order is right
audit-look-again =
    { $is_me ->
        [yes] Look at your hand again.
       *[no] Ask { $name } to look again.
    }
audit-count-hands = Have them counted.
audit-check-seats = Check it.
audit-check-entry = Check that entry.
audit-question-pass =
    { $is_me ->
        [yes] Look at your hand again: do you have { $cards }? If not, { $then }
       *[no] Ask { $name } to look again: does { $name } have { $cards }? If not, { $then }
    }
audit-question = Make sure that { $condition }. If so, { $then }
audit-how-to-answer-pass = Type confirm if { $name } has none, wrong if { $name } has one, or audit for more.
audit-proven-if = Proven, if { $condition }.
audit-no-hinge = Nothing hinges on one entry: no single slip would change it.
audit-enough = Enough has been checked.
audit-nothing-to-check = No entry is worth checking.
audit-risk = The chance that a slip makes this answer wrong is { $risk }.
audit-alarm = The log is possible, but a slip is far likelier ({ $chance }).
audit-test-by-suggesting =
    If you cannot ask, suggest { $must_walk ->
        [yes] { $crime }, should you get there,
       *[no] { $crime }
    } before you accuse: that has everybody look again.
audit-rate = A player who holds a named card is taken to pass { $percent }% of the time.
audit-no-slip-weighed = No slip is weighed.
audit-as-written = The chance that every entry is right is { $chance }.
audit-left-out = To save time, these leave out the unlikeliest slips, { $chance } in all.
audit-rests-on-a-guess = It rests on a guessed repair, which changed or kept { $parts }.
