### The rules of a box and of a house.

rules-how-to-change = Change one as in: house accuse from a room. A - in place of the value takes a change back.
rules-stand-in = The grid of this box is not known, so steps are counted on the classic board.
rules-centre = centre
rules-look-when-unrefuted = If nobody can show you a card, you may look at one.
rules-look-in-rooms = Enter the rooms that they lie in, and look at them.
rules-look-in-centre = Enter the { $centre }, and look at them.
rules-look-somehow = Look at them as your box allows. If they stay hidden at your table, set the house rule "look" to "never".
rules-accuse-in-a-room = You must be in a room to accuse.
rules-accuse-in-centre = You must be in the { $centre } to accuse.
rules-lay-down = { $cards } face down
rules-lay-up = { $cards } face up
rules-aside = With this many players, the rules lay { $piles }.
rules-as-stand-in = { $word }, as a stand-in
rules-own-map = your own map
rules-from-tables = from the rule tables
rules-switch =
    { $rule }: { $is_house_rule ->
        [yes] { $value }, a house rule
       *[no] { $value }
    } ({ $choices })
rules-house = There are house rules. { $rules }
rules-house-rule = { $rule }: { $value }.

## What the built-in turn table says. The English here must be the table's, letter for letter.

rules-says-no-board = There is no board in this game.
rules-says-choose-first = Choose where to go first.
rules-says-roll-first = Roll first.
rules-says-moved-already = You have already moved this turn.
rules-says-no-passage = There is no secret passage here.
rules-says-not-in-a-room = You must be in a room to suggest.
rules-says-cellar-has-no-card = The Cellar has no card, so you cannot suggest here.
rules-says-guess-in-cellar = You can guess only in the Cellar.
rules-says-suggest-first = Make your suggestion first.
rules-says-suggested-already = You have already suggested this turn.
rules-says-leave-first = You must leave this room before you suggest in it.
rules-says-no-turn-to-pass = You play alone, so there is no turn to pass.
