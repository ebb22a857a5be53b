### A game that is played, as the page tells it.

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
        [person] plays as people do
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
# Also given: $count, of the names, and $has_me, if play-page-you is among them.
play-page-passed = { $names } passed.
play-page-knew-all =
    What { $is_me ->
        [yes] you
       *[no] { $name }
    } had seen proved every card.
play-page-knew-some =
    { $is_me ->
        [yes] You
       *[no] { $name }
    } took a gamble: nothing had proven { $cards } yet.
play-page-knew-title =
    How { $is_me ->
        [yes] you
       *[no] { $name }
    } knew
play-page-how-walk = On your turn, roll and walk to a room. There you suggest cards that might be in the envelope, and you must name the room that you are in.
play-page-how-suggest = On your turn, suggest cards that might be in the envelope.
play-page-how-first-shows = The first player who has one of them shows it, to you alone. So that card is not in the envelope.
play-page-how-all-show = Each player who has one of them shows it, to you alone. So that card is not in the envelope.
play-page-how-shown-once = A card is shown only once, so a player who passes may hold one that you have seen.
play-page-how-face-down =
    { $count ->
        [one] One card is not dealt, but lies face down.
       *[other] The { $count } cards that are not dealt lie face down.
    } So a card that nobody shows may be there, and not in the envelope.
play-page-how-guess =
    When you are ready, go down to the Cellar and guess. You have { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }.
play-page-how-accuse = When you think that you know, accuse. If you are right you win, and if you are wrong you are out.
play-page-how-accuse-again = When you think that you know, accuse. You have { $count } tries.
play-page-how-aim = One card of each kind is hidden in the envelope. Find out which they are.
play-page-how-cellar-odds = Even the best play wins only half of its games.
play-page-how-feedback = After each one you learn which of its cards were right.
play-page-is-choosing = { $name } has a card to show.
play-page-to-move = Everybody is waiting for { $name }.
