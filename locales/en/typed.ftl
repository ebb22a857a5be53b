### Words that a player types. A language lists its own after each English one, parted by commas.
### Each is a single word. Menus show the first, and the English word always works too.

typed-none = none
typed-yes = yes
typed-no = no
typed-me = me
typed-envelope = envelope
typed-or = or
typed-has = has
typed-lacks = lacks
typed-right = right
typed-wrong = wrong
typed-next = next
typed-undo = undo
typed-redo = redo
typed-confirm = confirm
typed-grid = grid
typed-odds = odds
typed-why = why
typed-history = history
typed-advice = advice
typed-hint = hint
typed-details = details
typed-map = map
typed-help = help
typed-back = back
typed-quit = quit
typed-roll = roll
typed-suggest = suggest
typed-accuse = accuse
typed-guess = guess
typed-checklist = checklist
typed-passage = passage
typed-end = end
typed-solution = solution
