### Faults of set-ups, events, commands and moves.

game-error-undealt =
    { $audience ->
        [file] "undealt" is { $count }
       *[other] { $count } would lie face down
    }
game-error-not-classic = the edition { $name } does not have the classic cards
game-error-no-categories = an edition needs at least one category
game-error-empty-category = the category { $name } has no cards
game-error-unclear-roles = a deck that states roles needs one category of "rooms", and at most one of "suspects"
game-error-no-players = a game needs at least one player
game-error-reserved-name-on-page = { $name } cannot name a player, as it is a place for cards
game-error-reserved-name = { $name } cannot name a player: "{ $key }" is a place for cards
game-error-too-few-hidden =
    the category { $category } has { $hidden } not face up, but { $needed ->
        [1] the envelope needs
       *[other] the envelope and the players need
    } { $needed }
game-error-hand-is-one-of-each = { $player } has a hand size of { $given }, but under these rules a hand has { $size } cards
game-error-undealt-is-fixed = { $undealt }, but these rules leave { $rest } cards undealt
game-error-too-many-undealt = { $undealt }, but only { $hidden } cards are there to deal
game-error-sizes-too-large = the hand sizes add up to { $given }, but { $dealt } cards are dealt
game-error-sizes-too-small =
    the hand sizes add up to { $given }, but { $dealt } cards are dealt; { $audience ->
        [file] list any others under "face_up" or "undealt"
        [prompt] any others are spare cards
       *[page] enter any others under Rules and spare cards
    }
game-error-too-few-characters = this deck has too few characters for any game under { $rules } rules
game-error-table-size = { $rules } rules with this edition are for { $sizes } players, not { $players }
game-error-deck-too-small = this deck is too small for { $rules } rules
game-error-one-seat-only = { $rules } rules take one seat, not { $seats }
game-error-no-board = the edition { $deck } has no board, since { $room } is not on it; it plays under speed or all-show rules, or on a map of your own
game-error-board-unknown = a game cannot be played on an unknown board; give a map of it
game-error-needs-board = a rule set with a board
game-error-needs-centre = a map with a room that has no card, as its centre
game-error-needs-other-rules = another rule set
game-error-unplayable = a game with "{ $rule }: { $value }" needs { $needed }
game-error-not-a-pawn = { $card } is not a suspect, so it is no pawn
game-error-two-go-first = only one player can go first
game-error-pawn-twice = two players have the pawn { $card }
game-error-not-a-rate = { $text } is not a slip rate; give a chance from 0 to 0.5, such as 0.02 or 2%
game-error-player-is-gone = it names { $name }, who would no longer be at the table
game-error-dealt-by-rules = the rules deal this game, so it takes no hand sizes and no spare cards
game-error-foreign = it has a card or a player that this game does not have
game-error-not-one-of-each = it names { $tallies }, but needs one card of each category
game-error-role-shown = shown
game-error-role-exempt = exempt
game-error-role-right = right
game-error-not-named = the { $role } card { $card } is not among those named ({ $named })
game-error-no-answer-in-file = no answer is recorded: give "refuted_by" (a name, or null if nobody could show a card) or list the "responses"
game-error-no-answer = no answer is recorded: at least one player must have been asked
game-error-no-cards = it needs at least one card
game-error-missed-and-named = { $category } is missed, but a card of it is named
game-error-question-misses = only a suggestion can have "missed" cards
game-error-gave-no-answer = { $name } gave no answer there, so it cannot be doubtful or confirmed
game-error-doubtful-and-confirmed = { $name }'s answer is both doubtful and confirmed
game-error-peeks-at-own-hand = { $name } cannot peek at their own hand
game-error-not-a-spot = expected a room, or [row, column]
game-error-answered-and-unheard = it has an answer, so it cannot also be "unheard"
game-error-two-kinds-of-answer = give either "refuted_by" or "responses", not both
game-error-shown-by-nobody = { $card } is "shown", but "refuted_by" names no refuter
game-error-nobody-in-quotes = { $text } is not a player; if nobody could show a card, write null without quotes
game-error-card-without-show = "showed" is false, but the "card" { $card } is given
game-error-own-suggestion = { $name } cannot refute or answer their own suggestion
game-error-answers-twice = { $name } answers twice
game-error-all-exempt = { $name } showed a card, but every named card is exempt
game-error-exempt-and-shown = { $card } is both exempt and shown
game-error-shown-twice = { $card } is shown by two players
game-error-hand-size = the hand lists { $words }, but { $player }'s hand size is { $size }
game-error-feedback-disagrees =
    "correct" is { $correct ->
        [yes] true
       *[no] false
    }, but { $right } of { $all } cards are "right"
game-error-feedback-disagrees-typed =
    the accusation was { $correct ->
        [yes] right
       *[no] wrong
    }, but { $right } of its { $all } cards were right
game-error-none-named = no { $category }
game-error-no-such-event = there is no event { $number }: the log has { $count }
game-error-no-such-puzzle = a puzzle has a grade from 1 to 4, and a whole number as its seed
game-error-nothing-to-undo = there is nothing to undo
game-error-nothing-to-redo = there is nothing to redo
game-error-no-conflict-at-prompt = there is no conflict to mend; edit and delete change earlier events
game-error-no-conflict = there is no conflict to mend
game-error-too-large-to-audit = this game is too large to audit for slips
game-error-nothing-to-check-on-page = that entry is not in question
game-error-nothing-to-check = that entry is not in question; audit lists those that are, as in: confirm 5 cat
game-error-nothing-to-doubt = no answer in { $words } is left to doubt; correct or delete one of them
game-error-has-no-answers = event { $number } is no suggestion or question, so it has no answers
game-error-no-such-repair = that is none of the guesses at the slip
game-error-needs-repair-on-page = mend the conflict first
game-error-needs-repair = the log needs repair first, as { $cause }
game-error-no-viewer-in-file = advice is for a player: name yours under "me" in the log
game-error-no-viewer = you are watching this game, so there is no advice
game-error-show-to-self = a card is shown to the player who suggested, not to you
game-error-nothing-to-show = you are not known to hold any of those cards
game-error-no-board-to-measure = the ways on this edition's board are not known; name the rooms that you can reach instead
game-error-no-board-to-draw = this game has no board of squares to draw
game-error-place-unknown =
    the log does not say where you stand; { $audience ->
        [file] add --from with a room, start or ROW,COLUMN
        [prompt] add a room, start or ROW,COLUMN, as in: roll 8 from hall
       *[page] tap where you are on the board
    }
game-error-pawn-unknown =
    your start square depends on which pawn is yours; { $audience ->
        [file] give your player a "pawn" in the log
        [prompt] say so first, as in: pawn plum
       *[page] choose it in the set-up
    }
game-error-no-start-square = your pawn has no start square on this board
game-error-no-squares = this board has no squares; name a room
game-error-not-on-the-board = no pawn can stand on row { $row }, column { $column }; both count from 0 at the top left
game-error-square-taken = { $name } stands on row { $row }, column { $column }, and two pawns cannot share a square; if that pawn has moved on, enter its move first
game-error-truth-cannot-be = no deal has the true cards as given: each hand must be whole, no card may be in two places, and the envelope has one of each category
game-error-one-card-wanted = name one card
game-error-work-ran-out = the work ran out before the first impossible event was found
game-error-impossible = event { $at } is impossible: it conflicts with { $others }
game-error-game-is-over = The game is over.
game-error-game-has-moved-on = The game has moved on since that was chosen.
game-error-must-show = Show { $cards }.
game-error-nobody-asked = Nobody has asked to see a card.
game-error-refused = The rules do not allow that now.
game-error-no-passage = There is no secret passage here.
game-error-table-asks-the-impossible = The rule table asks for something that this action cannot do.
game-error-no-way-from-square = You cannot go there from this square.
game-error-no-way-from = You cannot go there from the { $place }.
game-error-nowhere-to-walk = There is nowhere to walk to.
game-error-wrong-room = A suggestion names the room that you are in.
game-error-accuse-in-a-room = You can accuse only in a room.
game-error-accuse-in-centre = You can accuse only in the { $name }.
game-error-contest-size = a game has from 2 to 6 players
game-error-reset-first = expected "reset" or "done"
game-error-bot-holds-none = the bot holds none of these cards
game-error-no-such-message = it is no message of the protocol
game-error-no-deal-fits = no deal fits this hand
game-error-not-a-seat = { $word } is not a seat from 0 to { $last }
game-error-not-a-card = { $word } is not a card
