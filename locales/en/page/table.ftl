### What web/src/table says.

table-waiting-command =
    { $kind ->
        [undo] Undo.
        [redo] Redo.
       *[skip] No suggestion.
    }
table-waiting-answered = { $named }; { $refuter } showed a card.
table-more-guesses = Show { $count } more
table-apply = Yes, correct that
table-likely-slips = Was it one of these?
table-cannot-tell = I cannot tell; go on anyway
table-conflicting = The events that conflict
table-grid-stops = The grid below stops before event { $number }.
table-slip-rate = How often does somebody pass by mistake?
table-redo = Redo what I undid
table-edit-setup = Change the players or the rules
table-review = Review the game
table-summary = Print or share the game
table-export = Download the log
table-play-on = Play on after the end
table-leave = Leave; the game is saved
table-grid = Grid
table-odds = Odds
table-board = Board
table-story = Story
table-kept = Kept for later: { $entry }
table-finish-entry = Finish the entry
table-skip = Skip turn
table-accuse = Accuse
table-undo = Undo
table-rewind = Look back
table-back-to-now = Back to now
table-entry-options = Options for event { $number }
table-more-entries = Look back to list the other events.
table-news = What the last event proves
table-story-title = What has happened
table-edit-entry = Change it
table-insert-entry = Add an event before it
table-view-entry = Look back at the grid after it
table-delete-entry = Delete it
table-entry = Event { $number }
table-stale = Not up to date
table-stale-text = The grid does not have your latest entries yet.
table-past = After event { $at } of { $count }
table-nothing-yet = Nothing has happened yet.
table-conflict = Something is wrong
table-conflict-text = Some events cannot all be true.
table-conflict-link = Put it right
table-warning = Check one entry
table-first = To begin
table-first-text = Enter the cards that you were dealt.
table-teaching = Your own marks
table-teaching-text = Mark what each event tells you.
table-ask-advice = Get advice
table-no-advice = No advice
table-thinking = One moment
table-why = Why?
table-no-tips = Stop these tips
table-tip =
    { $step ->
        [0] Tap the big button whenever somebody suggests. If they make no suggestion, skip their turn.
        [1] A tick means "has", and a cross "does not have". Tap a box for the reason.
       *[other] The top always says what to do. The arrow below takes a mistake back.
    }
table-entry-tip = Tap the cards that were named, then who showed one. The last tap saves.
table-changed-meanwhile = The game has changed in the meantime, so this was not entered. If it still applies, try again.
table-still-behind = Earlier changes are still being worked out. Try again once they are shown.
table-summary-title = Clue, { $time }
table-print = Print
table-share = Share
table-summary-sheet = The game on one sheet
table-news-count =
    { $count ->
        [one] { $count } new fact
       *[other] { $count } new facts
    }.
