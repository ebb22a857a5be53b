play-page-opponent =
    { $bot ->
        [forgetful] Forgetful
        [stubborn] Stubborn
        [person] Person
        [gambler] Gambler
        [logic] Logic
        [focused] Focused
        [expert] Expert
       *[other] { $bot }
    }
play-page-about-opponent =
    { $bot ->
        [forgetful] loses track of cards
        [stubborn] sticks to a hunch
        [person] has new habits each game
        [gambler] guesses early
        [logic] misses nothing
        [focused] asks sharp questions
       *[expert] reads how you play
    }
play-page-show-a-card = Show a card
play-page-your-turn = Your turn
play-page-turn-of = { $name }'s turn
play-page-out = You are out, and only show cards.
play-page-seat-yours = You
play-page-seat-idle = Only answers
play-page-seat-out = out
play-page-way-enter = Enter the { $room }
play-page-way-wait = Stop near the { $room }, to enter it in a later turn
play-page-way-head-for =
    Head for the { $room }, { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } away
play-page-dealt = You were dealt { $cards }.
play-page-partly-right = That was wrong, but for { $cards }.
play-page-outcome =
    That was { $correct ->
        [yes] right
       *[no] wrong
    }.
play-page-you-accused = You accused { $crime }.
play-page-you-moved = You went to the { $room }.
play-page-stopped =
    { $is_me ->
        [yes] You
       *[no] { $name }
    } stopped in the corridor.
play-page-suggested =
    { $is_me ->
        [yes] You
       *[no] { $name }
    } suggested { $crime }.
play-page-you-showed = You showed { $card }.
play-page-showed-you = { $name } showed you { $card }.
play-page-showed-a-card = { $name } showed a card.
play-page-nobody-showed =
    { $is_new ->
        [yes] Nobody had a new card to show.
       *[no] Nobody could show a card.
    }
play-page-you = you
play-page-passed = { $names } passed.
