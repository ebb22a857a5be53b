### The companion at the terminal. Of the words that one types, only those of typed.ftl are translated.

session-help =
    Events. The first letters of a name are enough, and cards go in any order.
      plum knife hall > bob           the next player suggested, and Bob showed a card
      ann: plum knife hall > bob kn   Ann suggested, and you saw Bob show the Knife
    { "  ." }.. > none                      nobody could show a card
    { "  ." }.. > bob, dan knife            several showed    ... > dan, skip cat
      plum knife hall                 no answer yet: which card should you show?
      next                            the player in turn makes no suggestion
      bob has rope    bob lacks rope hall    envelope has plum    hand CARDS
      bob accuses > wrong             the last suggestion; or name cards; or > right
      bob has rope or knife    nobody has hall    plum rope missed > bob
      bob asks cat rope knife > yes    bob reveals rope [to cat]    bob peeks cat
      bob asks cat rope > unheard     you did not hear the answer
      bob is out    bob moves hall    ... > bob, doubt cat
    Questions
      grid   odds   why CARD [HOLDER]   history   seen (what they saw of your hand)
      advice [ROOMS]   details [ROOMS]   accuse?   if EVENT (a what-if, not saved)
    On a board. A PLACE is a room, start or ROW,COLUMN.
      roll 8 [from PLACE]   from PLACE   map   [WHO] moves ROOM or ROW,COLUMN
    { "  [" }WHO] passage   [WHO] stays (to suggest without a move)
      pawn plum   pawns plum green ? (in seat order)   house [RULE VALUE]
    Slips
      audit   confirm [N [WHO]]   wrong [N] [WHAT IS RIGHT]   doubt N [WHO]
      rate 5% (how often people pass by mistake)
    Corrections
      undo   redo   edit N EVENT   insert N EVENT   delete N   note N TEXT
      size bob 4   sizes 5 5 4 4   seats ann cat bob   spare rope 1 (up, and down)
      rename bob rob   me bob   rules speed
    Habits, for the advice
      bob bluffs, never bluffs, repeats, forgets, deduces, is careless, has no habits
    After an impossible line: mend LETTER, mend N EVENT, drop N or unsure keep it.
    quit leaves. Everything accepted is already saved.
    { "" }
session-repair-prompt = repair
session-over-prompt = over
session-how-to-repair = Repair it with mend LETTER, edit N EVENT, delete N, size or seats. If you cannot tell, type unsure. audit lists every guess.
session-not-recorded = Not recorded.
session-how-to-keep = If the new line is wrong, just type it again. To keep it: mend LETTER takes a guess above, mend N > ANSWER or mend N EVENT rewrites an event, and drop N deletes one. If you cannot tell, type unsure. audit lists every guess.
session-repair-is-held = A conflict remains. That repair is held with the new line, and is saved only if a further one removes the conflict.
session-log-is-as-it-was = Nothing in the log has changed.
session-add-the-answer = Nothing is recorded until you add the answer, as in: > bob
session-name-the-shown-card = Name the card that you showed, as in > me rope, and it can advise showing the same one again.
session-how-to-accuse = Then type: i accuse CARDS > right, or > wrong
session-see-review = clue review looks back on the game.
session-no-pile-after-all = With so many cards in your hand, none lies face down.
session-take-a-look = You may look at a face-down card. Then type: undealt has CARD
session-what-if = What if (not saved):
session-greeting =
    { $file } has { $events ->
        [one] { $events } event
       *[other] { $events } events
    }. Type a line such as "plum knife hall > bob", or help.
session-nothing-recorded = Nothing recorded: { $cause }
session-dropped = The suggestion of { $cards } is dropped, as it has no answer.
session-skipped = { $name } makes no suggestion.
session-suggests = { $name } suggests { $cards }.
session-would-prove = That would prove { $cards }.
session-cannot-happen = That cannot happen: { $cause }.
session-setup-checked = The set-up is marked as checked.
session-event-checked = Event { $number } is marked as checked.
session-event-gone = Taken out: { $event }
session-note-gone = Taken out: the note of event { $number }, "{ $note }"
session-event-count =
    The log now has { $count ->
        [one] { $count } event
       *[other] { $count } events
    }.
session-new-game = A new game. Enter takes the answer in brackets, and back returns to the last question. Editions: { $editions }.
session-players = { $count } players: { $names }.
session-if-all-are-dealt = If your table deals every card, answer none.
session-name-face-up = Name those that lie face up.
session-ask-edition = Edition [{ $usual }]
session-ask-players = Players in seat order, starting with who goes first
session-ask-viewer = Which are you (- to watch) [{ $usual }]
session-ask-rules = Rules: { $names } [{ $usual }]
session-ask-spare =
    Spare cards: name those face up, count those face down [{ $usual ->
        [0] none
       *[other] { $usual }
    }]
session-ask-sizes = Hand sizes in seat order, each { $fewest } or { $most } [don't know]
session-ask-hand = Your { $cards }
session-ask-pawns = Pawns in seat order, or just yours [skip]
