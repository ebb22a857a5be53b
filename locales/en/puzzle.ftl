### Puzzles, and pencil marks.

puzzle-task = You are Ann. Ann, Bob and Cat hold six cards each, and sit in that order. What is in the envelope? These events prove it.
puzzle-how-to-answer = Type the three cards, or hint, solution or quit.
puzzle-prompt = Your answer
puzzle-not-it = That is not it.
puzzle-no-more-hints = That was every step.
puzzle-wrong-marks = Wrong marks
puzzle-unproven-marks = Marks that are not proven
puzzle-missed-marks = What you could have proven
puzzle-notes-are-perfect = Every mark is right, and nothing more can be proven.
puzzle-no-wrong-mark = None of your marks goes against what is known.
puzzle-grade-1 = crossing off
puzzle-grade-2 = following shows
puzzle-grade-3 = counting hands
puzzle-grade-4 = supposing
puzzle-about-1 = Note who has a card and who does not, until one place is left.
puzzle-about-2 = Work out which card somebody must have shown.
puzzle-about-3 = Count the cards: each hand has just six.
puzzle-about-4 = Suppose something, and find that it cannot be.
puzzle-title = Puzzle { $seed }, grade { $grade }: { $name }
puzzle-answer = It is { $cards }.
puzzle-marked = You marked that { $fact }.
puzzle-marked-otherwise = { $truth }, but you marked otherwise.
puzzle-more-to-prove = There is more that you can prove.
