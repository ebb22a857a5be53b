### A game in hindsight.

review-when-provable = When the envelope became provable
review-spectator = This is a spectator's log, so there are no turns of yours to judge.
review-your-suggestions = Your suggestions
review-what-a-bit-is = (one bit halves the doubt about the envelope)
review-chart-title = The odds of being in the envelope
review-chart-axis = Events
review-other-lines = the others
review-chart-of-winning = Your likely chance to win
review-chart-you = with the best play
review-mattered = The turns that mattered
review-no-loss = No move of yours clearly lowered your chance to win.
review-more = Add --details for each of your turns, and what you gave away.
review-given-away = What you gave away
review-rivals = How close the rivals were at the end (guesses)
review-slips = Slips, going by the true cards
review-all-fits = None: every entry fits them.
review-unplaced = The entries cannot all be right. These are guesses at the slip; more of the true hands would settle it.
review-unprovable = No suggestion could have proven the envelope, as the face-down cards are never seen. It had to be a guess.
review-no-winner = The log does not say who won.
review-never-proven = { $category }: never
review-only-told = { $category }: never; the accusation at event { $event } showed { $card }
review-proven-at-once = { $category }: { $card }, from the start
review-proven-at = { $category }: { $card }, at event { $event }
review-in-time = You accused at event { $event }, at your first chance.
review-late =
    You accused at event { $event }, { $late ->
        [one] { $late } turn
       *[other] { $late } turns
    } late: it was proven at event { $solved }.
review-wrong-despite-proof = You accused wrongly at event { $event }, though it was proven at event { $solved }.
review-guessed =
    You first guessed at event { $event }, and were { $correct ->
        [yes] right
       *[no] wrong
    }.
review-gambled =
    You accused at event { $event } without proof, and were { $correct ->
        [yes] right
       *[no] wrong
    }.
review-never-accused =
    You never accused, and let { $late ->
        [one] { $late } turn
       *[other] { $late } turns
    } go by after it was proven.
review-no-chance = You did not accuse, and no turn of yours went by with the envelope proven.
review-taught =
    { $cards } taught { $bits } { $is_best ->
        [yes] bits, the most
       *[no] bits
    }.
review-promised-less = It promised about { $own }; { $cards } promised { $bits }.
review-promised = It promised about { $own }.
review-chances = Your likely chance to win: { $before } before the answer, and { $after } after it with the best play.
review-loss-suggested = You suggested { $made }. It was better to suggest { $better }, which wins { $often }, against { $had }.
review-loss-rolled = You rolled. Without a roll you could have suggested { $better }, which wins { $often }, against { $had }.
review-loss-waited-with-proof = You waited, though { $cards } was proven. Accusing would have won.
review-loss-waited = You waited. It was better to take the gamble on { $cards }, which wins { $often }, against { $had }.
review-loss-accused-others = You accused { $made }. It was better to accuse { $better }, which wins { $often }, against { $had }.
review-loss-accused = You accused { $made }. It was better to wait, which wins { $often }, against { $had }.
review-best-turn = You suggested { $crime }, and the answer took your chance of winning from { $before } to { $after }.
review-needless-show = At event { $event } you showed { $name } { $card }, though they had already seen { $seen }.
review-tip-off = With your suggestion at event { $event }, the likely chance that a rival wins within a round rose from { $before } to { $after }.
review-rival = { $name } would have won in a turn { $often }.
review-but-had = But { $name } had { $cards }.
review-but-had-not = But { $name } did not have { $cards }.
review-costliest = Costliest, at event { $event }: { $loss }
review-all-games =
    All { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
review-total-won = You won { $won } of the { $finished } that you played to the end.
review-total-wrong =
    Your first accusation was wrong in { $count ->
        [one] { $count } game
       *[other] { $count } games
    }.
review-total-late =
    You let { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    } go by with the envelope proven.
review-total-bettered =
    There was a clearly better move for { $bettered } of your { $count ->
        [one] { $count } suggestion
       *[other] { $count } suggestions
    }.
review-total-shows =
    You showed { $count ->
        [one] { $count } new card
       *[other] { $count } new cards
    } where an old one would have done.
review-unjudged = This game is too large to judge in full, which leaves out { $turns } of your turns.
