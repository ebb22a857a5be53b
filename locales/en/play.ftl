### A game that is played.

play-help =
    Answer with a number or a name; the first letters are enough. At any prompt:
      hint        what to do now, and why   details   the other choices and the odds
      why CARD    the reasons for what is known about a card
      checklist   your checklist            grid      who holds what, with the odds
      map         where you are             history   what has happened so far
      back        leave a menu              quit      stop; the game is saved
    A whole move fits on one line too: suggest plum rope
    { "" }
play-any-character = Type a number or a name, or quit. Any character is as good as another.
play-character-prompt = Your character
play-move-prompt = Your move
play-show-prompt = Show
play-where-prompt = Where to
play-no-hints = This game is played without hints.
play-no-match = No match: nobody could show you a card.
play-you-are-out = That is wrong. You are out, and only show cards from now on.
play-time-to-guess = Nothing more can be learned from suggestions. It is time to guess, in the Cellar.
play-checklist = Checklist: is it in the envelope?
play-checklist-key = * deduced by the solver   % exact chance
play-cellar-adjoins = The Cellar adjoins every room.
play-title = Clue, under { $rules } rules
play-aim-race = Make suggestions to rule cards out, and accuse before the others do.
play-aim-tries =
    You have { $count ->
        [one] { $count } try
       *[other] { $count } tries
    }.
play-aim-solo = Walk the house and make suggestions to rule cards out, then go down to the Cellar to name the crime.
play-aim-one-try = A wrong accusation puts you out.
play-company = You are { $name }. With you are { $others }. Your cards: { $hand }.
play-face-up = Face up: { $cards }.
play-starts-by-roll =
    { $is_me ->
        [yes] You go
       *[no] { $name } goes
    } first, with the highest roll.
play-starts =
    { $is_me ->
        [yes] You go
       *[no] { $name } goes
    } first.
play-player-name = Player { $seat }
play-game-number = This is game { $seed } (see --seed). Type help at any prompt.
play-menu-leads-to = { $item } to the { $room }
play-menu-ends-turn = { $item } turn (Enter)
play-menu-elsewhere = { $item } (in the Cellar)
play-menu-not-now = { $item } (not this turn)
play-menu-in-reach = { $item } (in reach)
play-menu-steps =
    { $item } ({ $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    })
play-pick-a-room =
    { $thrown ->
        [0] Pick where to go. You roll as you set out.
       *[other] You rolled { $thrown }. Pick a room to head for.
    }
play-next-walk-on = Roll to walk on.
play-next-suggest-or-move = Suggest here, or move on.
play-next-suggest = Make your suggestion.
play-next-guess = Make your guess, or move on.
play-next-roll-or-passage = Roll, or take the secret passage.
play-next-roll = Roll the dice.
play-next-end-or-accuse = End your turn, or accuse.
play-next-end = End your turn.
play-not-a-move = { $word } is not on the menu; help lists the rest.
play-which-to-show = { $name } suggests { $cards }. Which card do you show?
play-your-turn = It is your turn.
play-tries-left =
    { $count ->
        [one] { $count } try
       *[other] { $count } tries
    } left.
play-you-are-here = { $marked } is where you are.
play-you-are-bound = { $marked } is where you are bound.
play-cards-lying = Face-down cards lie in the { $names }.
play-rival-is = { $name } is { $place }.
play-you-accuse = You accuse { $cards }.
play-you-suggest = You suggest { $cards }.
play-rolls =
    { $is_me ->
        [yes] You roll
       *[no] { $name } rolls
    } { $total }.
play-you-walked = You are now { $place }.
play-walked = { $name } is now { $place }.
play-boxed-in =
    { $is_me ->
        [yes] You have
       *[no] { $name } has
    } no way out.
play-takes-passage =
    { $is_me ->
        [yes] You take
       *[no] { $name } takes
    } the secret passage to the { $room }.
play-is-called =
    { $is_me ->
        [yes] You are
       *[no] { $name } is
    } called to the { $room }.
play-leaves-doorway =
    { $is_me ->
        [yes] You move
       *[no] { $name } moves
    } out of the doorway, into the { $room }.
play-forfeits = { $name } forfeits and is out: { $cause }.
play-shows-you = { $name } shows you { $card }. It is written down as No.
play-passes = { $name } has no card to show.
play-yes = Yes
play-no = No
play-feedback = { $card }: { $answer }, written on your checklist.
play-look = You look at a face-down card: it is { $card }.
play-you-win = You win!
play-you-are-left = You win, as the last player left!
play-rival-wins = You lose: { $name } has solved it.
play-rival-is-left = You lose: { $name } is the last player left.
play-last-try = You lose: that was your last try.
play-score =
    You took { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }. On the same deal, the expert takes { $par }.
play-crime = It was { $who }, with the { $what }, in the { $place }.
play-crime-of-cards = It was { $cards }.
play-it-was-you = Yes, it was you all along.
