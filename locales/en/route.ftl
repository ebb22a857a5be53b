### Where to go.

route-heading = Where to go
route-next-turn = Where to go on your next turn
route-stop = Stop on { $square }.
route-better-passage = If you have not rolled yet, the secret passage to the { $room } is better.
route-may-look = If a face-down card lies there, look at it.
route-chances = How often a roll gets you in, with the best room first: { $told }.
route-odd-throw =
    Note that { SPELLED($count) } { $count ->
        [one] die
       *[other] dice
    } cannot roll { $thrown }.
route-called = You were called to the { $room }.
route-at-start = You are on your start square.
route-on-square = You are on { $square }.
route-you-are = You are { $place }.
route-suggest = Make your suggestion.
route-stay = Stay, and suggest here.
route-passage = Take the secret passage to the { $room }.
route-roll = Roll.
route-boxed-in = Other pawns leave you no way out, so you stay where you are.
route-no-room = With { $thrown }, no room is in reach.
route-pass-by = With { $thrown }, pass by the { $rooms }.
route-enter = With { $thrown }, enter the { $room }.
route-stop-short = Stop on { $square }, { $goal }.
route-walk-until = Walk until you are { $goal }.
route-from-that-door = From the door at { $door }: { $way }.
route-from-the-door = From the door: { $way }.
route-up = up { $steps }
route-down = down { $steps }
route-left = left { $steps }
route-right = right { $steps }
route-how-to-place =
    { $audience ->
        [file] give --from
        [prompt] add from PLACE
       *[page] tap where you are on the board
    }
route-may-be-called = If a suggestion has moved your pawn since, { $how }.
route-missed-turn = The log has nothing of your last turn; if you moved, { $how }.
route-ways-unknown = The ways on this board are not known.
route-place-outdated = You have had a turn since you were in the { $room }, so your place is not known.
route-place-unknown = Where you stand is not known.
route-say-place =
    { $audience ->
        [file] Give --from with a room, start or ROW,COLUMN, or --rooms with those in reach.
        [prompt] Type from ROOM, from start or from ROW,COLUMN, or else advice and the rooms in reach.
       *[page] Tap where you are on the board.
    }
route-say-reach =
    { $audience ->
        [file] Give --rooms with those in reach.
        [prompt] Type advice and the rooms in reach.
       *[page] Choose the rooms that you can reach.
    }
route-may-stay = You may suggest in the { $room } without a move.
route-type-roll = Then type what you rolled, as in: roll 8
route-type-line-and-roll = Then type the same line with your roll after it.
route-type-move = To record it, type: i move { $square }
