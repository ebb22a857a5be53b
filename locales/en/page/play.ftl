### What web/src/play says.

play-seats = The players
play-last-named = The cards that were named last
play-sealed = The answer is in the envelope.
play-my-cards = Your cards
play-you-look = You look at a face-down card
play-not-in-envelope =
    So { $count ->
        [one] it is
       *[other] they are
    } not in the envelope.
play-hands = Who had which cards
play-hints-taken =
    You took { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    } for your marks.
play-feed = What has just happened
play-slow = Slow
play-normal = Normal
play-quick = Quick
play-pace = How fast do the others play?
play-how-to-play = How to play
play-share = Share this deal
play-download = Download the saved game
play-you-are = You are { $me }.
play-begin = Let us play
play-share-about = This is deal { $seed }. Whoever opens the link gets your seat and your cards.
play-table = Table
play-noted = Got it
play-skip-ahead = Skip ahead
play-go-on = Go on
play-show = Show a card
play-roll = Roll the dice
play-go = Choose a room
play-suggest = Suggest
play-end = End my turn
play-guess = Guess
play-rematch = Play again
play-result = The result
play-stay = Stay and suggest
play-passage = Take the passage to the { $room }
play-hint = Hint
play-naming-key = A card that is struck through is not in the envelope. A dot marks your own.
play-follow = Do that
play-if-wrong = If you are wrong, you are out.
play-where-to = Where do you want to go?
play-help-hints = Grid and hints
play-help-grid = Grid only
play-help-pencil = Pencil only
play-other-rules = This deck needs other rules, so the game is now { $rules }.
play-unplayable = No game can be played with this deck.
play-bad-seed = The number of a deal is a whole number.
play-rival = Rival { $number }
play-players = How many players, counting you?
play-linked-deck = The deck of this deal
play-deck = Which cards?
play-game = Which game?
play-more = Other cards, or a deal by its number
play-seed = The number of the deal
play-any-seed = Any
play-deal = Deal the cards
play-damaged-link = This link is damaged, or was cut short. Ask for it again.
play-link = The link
play-copy-link = Copy the link
play-face-up = Face up, for all to see
play-shows-you = { $holder } shows you
play-help = How much help do you want?
