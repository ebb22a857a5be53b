### What web/src/setup says.

setup-kind = Kind { $number }
setup-remove-kind = Remove { $name } and its cards?
setup-cards-of = The cards of { $title }
setup-are-suspects = These are suspects
setup-are-rooms = These are rooms
setup-forget-deck-question = Forget the deck { $name }? Its games keep it.
setup-deck-name = What is the deck called?
setup-deck-how = Write one card a line, or part them with commas or semicolons. The envelope holds one card of each kind.
setup-add-kind = Add a kind of card
setup-forget-deck = Forget this deck
setup-discard = Discard
setup-discard-question = Discard the changes to this deck?
setup-keep-deck = Keep the deck
setup-me = Me
setup-is-me = { $title } is me
setup-move-up = Move { $title } up
setup-remove = Remove { $title }
setup-players = Who plays, in the order of their turns?
setup-add-player = Add a player
setup-watching = I only watch
setup-renaming = All events of { $was } go to { $name }.
setup-not-known = Not known
setup-pawn = Pawn
setup-size = Cards
setup-habit = Habit
setup-details-about = All of this is optional. Pawns help with where to go, and habits with the advice.
setup-group-name = What is this group called?
setup-forget-group-question = Forget the group { $name }?
setup-seat-group = Which group plays?
setup-keep-group = Keep these players as a group
setup-forget-group = Forget this group
setup-misfit =
    The hand of { $name } has { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }. Change it to fit its size.
setup-player = Player { $number }
setup-not-a-count = "{ $text }" is not a whole number of cards.
setup-who-am-i = Tap Me beside your name, or say that you only watch.
setup-own-deck = A deck of my own
setup-edition = Which box do you play with?
setup-edit-cards = Change the cards
setup-hand = Which cards does { $name } have? They must fit the size of the hand.
setup-own-map = My own map
setup-as-in-the-box = As in the box: { $usual }
setup-rules = Rules
setup-face-down = How many cards lie face down?
setup-face-up = Which cards lie face up?
setup-house-rules = House rules
setup-marking = Who marks the grid?
setup-marking-solver = The page
setup-marking-solver-about = It marks all that is proven, and gives advice.
setup-marking-me = I do
setup-marking-me-about = It checks my marks when I ask.
setup-details = Pawns, hand sizes and habits
setup-spare = Rules and spare cards
setup-groups = Groups that you often play with
setup-save = Save the set-up
setup-start = Start the game
setup-title = The set-up
setup-my-deck = My deck
setup-deck-needs-name = The deck needs a name.
setup-deck-name-taken = You already have a deck called { $name }.
setup-deck-needs-rooms = Say which kind of card is the rooms.
setup-deck-roles = One kind of card cannot be both the rooms and the suspects.
setup-edition-about = Its cards include { $about }.
