### What to do, and why.

recommendation-no-room = No room is in reach.
recommendation-nothing-to-learn = Nothing more can be learned: no suggestion tells a face-down card from the envelope's.
recommendation-title-check = One check first
recommendation-title-gamble = Not proven, but worth it
recommendation-title-accuse-later = Accuse on your turn
recommendation-title-go-and-accuse = Go and accuse
recommendation-title-accuse = Accuse now
recommendation-title-now = Your move
recommendation-title-ending = Do not accuse yet
recommendation-title-later = Your next move
recommendation-later = On your turn, { $plan }
recommendation-check =
    { $asked ->
        [0] One check before you accuse.
        [1] A second check before you accuse, of three at most.
       *[other] The last check before you accuse.
    }
recommendation-make-for = Make for { $room }
recommendation-go-and-suggest = { $way } and suggest { $crime }.
recommendation-suggest = Suggest { $crime }.
recommendation-gamble = Take the gamble: accuse { $cards }.
recommendation-go-and-gamble = { $way } and take the gamble: accuse { $cards }.
recommendation-go-and-accuse =
    { $way } and { $is_proven ->
        [yes] accuse
       *[no] guess
    } { $cards }.
recommendation-on-the-way-to-accuse =
    { $way }, on your way to { $is_proven ->
        [yes] accuse
       *[no] guess
    } { $cards }.
recommendation-accuse-now = Accuse now: { $cards }.
recommendation-accuse = Accuse { $cards }.
recommendation-guess = Guess { $cards }.
recommendation-look = Go and look at the face-down cards.
recommendation-end-turn = End your turn without accusing.
recommendation-way-stay = Stay in the { $room }
recommendation-way-passage = Take the secret passage to the { $room }
recommendation-way-enter = Go to the { $room }
recommendation-way-step-out = Step out, to come back to the { $room }
recommendation-way-head-for = Head for the { $room }
recommendation-way-roll = Roll the dice
recommendation-way-wait = Stay where you are
recommendation-then-accuse = accuse { $cards }.
recommendation-only-looks = Only the face-down cards can tell more.
recommendation-wins = You win { $often }.
recommendation-no-guess = Waiting is better than guessing.
recommendation-after-the-roll = If the roll allows, go to { $room }.
recommendation-boxed-in = Other pawns leave you no way out.
recommendation-worth-the-walk = That is worth more than any room in reach.
recommendation-way-to-learn = That is the way to where you learn most.
recommendation-earns-a-look = If nobody can show a card, you may look at a face-down one.
recommendation-nothing-to-test = No rival can show a card that might be in the envelope.
recommendation-sure-proof = Any answer proves the envelope.
recommendation-likely-proof = Its answer is likely to prove the envelope.
recommendation-own-cards = You hold { $cards }, so any card that you are shown is news.
recommendation-tests = It tests { $cards }, which may be in the envelope.
recommendation-proven-unless = It is proven unless somebody has slipped, which has a chance of { $risk }.
recommendation-proven = It is proven.
recommendation-tries-always-win = With the guesses that you have left, you can always find it.
recommendation-tries-win = If you use your guesses well, you win { $chance } of the time.
recommendation-guess-is-right = The chance that this guess is right is { $right }.
recommendation-guess-because = It is a guess: { $hunch }.
recommendation-just-a-guess = It is a guess.
recommendation-gamble-wins = You win { $often }, and { $waiting } if you wait.
recommendation-hunch-showed-instead = { $name } showed you { $shown } and not { $it }
recommendation-hunch-showed = { $name } chose to show you { $shown }
recommendation-hunch-asked =
    { $times ->
        [1] { $name } asked about { $it }
        [2] { $name } asked about { $it } twice
       *[other] { $name } asked about { $it } { SPELLED($times) } times
    }
recommendation-hunch-asked-instead = { $name } asked about { $instead } and not { $it }
recommendation-next-turn = As things stand, your next suggestion would be { $crime }.
