### Faults of typed lines.

line-error-neither-command-nor-event = { $word } is neither a command nor an event; type help
line-error-is-a-question = a line with a ? is not a fact; why CARD HOLDER tells what is known, and if EVENT what would follow
line-error-no-cards-before-arrow = name the cards before the >
line-error-arrow-missing-before = the > is missing before { $word }, as in: plum knife hall > bob
line-error-stray-arrow = only a suggestion or an accusation has a > part
line-error-no-cards = name the cards too
line-error-no-card-after-or = name a card on each side of "or"
line-error-no-card-to-explain = name a card, as in: why rope
line-error-no-room = name at least one room
line-error-no-player = a player's name is missing
line-error-card-comes-first = name the card first, and then its holder, as in: why rope bob
line-error-ambiguous-cards = { $text } is ambiguous: it could name { $readings }
line-error-word-after-name = { $word } after { $name } makes no sense here
line-error-showed-alone = the cards come first and then who showed, as in: plum knife hall > bob knife; for a card seen in another way, type NAME has CARD
line-error-passes-alone = name only who showed, as in: plum knife hall > bob; if a player makes no suggestion, type next
line-error-has-takes-one-card = "has" takes one card, or several with "or"; for a whole hand, type NAME hand CARDS
line-error-reveals-one-or-all = "reveals" takes one card, or a whole hand
line-error-no-yes-or-no = end a question to one player with > yes, > no, > unheard, or > and the card that you saw
line-error-nothing-missed = it names a card of every category, so none is missed
line-error-no-shower = after the >, name who showed a card, or else type none
line-error-suggester-shows = { $name } made this suggestion, and so cannot show a card (put the suggester first, as in ann: ...)
line-error-skipped-shows = { $name } is skipped, and so cannot show a card
line-error-shows-twice = { $name } is named twice
line-error-no-answer = the answer is missing: end with > and who showed a card, or > none
line-error-no-outcome = end an accusation with > right or > wrong
line-error-last-suggestion-is-of = the last suggestion was { $name }'s, so name the cards of this accusation
line-error-no-suggestion-yet = there is no suggestion to take the cards from, so name them
line-error-bad-feedback = { $text } makes no sense here; feedback by card is "wrong all" or "wrong but CARDS"
line-error-undo-takes-nothing = undo and redo take nothing after them; delete N removes an event
line-error-no-event-number = { $command } needs the number of an event, from 1 to { $last }; history lists them
line-error-delete-takes-one = delete takes one event at a time
line-error-no-note-text = type the note after the number; note { $number } - removes one
line-error-no-event-text = type the event after its number, as in: { $number } ann: plum knife hall > bob
line-error-no-repair-letter = type mend and the letter of a guess, or mend N EVENT
line-error-no-repair-choice = add your choice after { $typed }: { $choices }
line-error-no-place = name a room, or a square by its row and column from 0 at the top left, as in 7,12
line-error-place-of-pawn-unknown = the log does not say where { $name } is; name the room, as in: move kitchen
line-error-no-known-passage = no secret passage is known where { $name } is; name the room, as in: move kitchen
line-error-no-roll = give the total that you rolled, as in: roll 8, or roll 8 from hall
line-error-no-house-value = { $rule } can be { $values }
line-error-pawn-for-each = name your own pawn, or one for each of the { $players } players in seat order, with ? for one that you don't know
line-error-one-starting-room = name just one room
line-error-no-spare-cards = name the cards face up and count those face down, as in: spare rope 1, or spare none
line-error-open-sizes-first = the hand sizes would not add up; first leave them open with: sizes ?
line-error-no-player-and-size = give a player and a number or ?, as in: size bob 4
line-error-change-sizes-together = the hand sizes would not add up; change several at once, as in: sizes 5 5 4 ?
line-error-size-for-each =
    give { $players ->
        [one] { $players } size
       *[other] { $players } sizes
    }, one for each player in seat order, with ? for one that you don't know
line-error-not-a-size = { $word } is neither a number nor ?
line-error-seat-everyone = name all { $players } players in their seat order
line-error-too-few-players = name at least two players, as in: Ann Bob Cat (with commas, if a name has spaces)
line-error-wrong-hand-size = you named { $words }, and you hold { $fewest }
line-error-impossible-hand = that cannot be your hand: it has a face-up card, or the wrong mix of kinds
line-error-not-on-the-menu = { $text } is not on the menu
line-error-with = { $rest } with { $last }
