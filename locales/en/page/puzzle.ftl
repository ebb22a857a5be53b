### What web/src/puzzle says.

puzzle-wrong = It is not { $cards }. Try again.
puzzle-solution = The solution
puzzle-hints = Hints
puzzle-no-hints = Each tap on Hint gives one more step of the solution.
puzzle-next = Another puzzle
puzzle-question = What is in the envelope?
puzzle-clues = Clues
puzzle-share = Share this puzzle
puzzle-share-about = Whoever opens the link gets the same clues.
puzzle-other-grade = Another kind of puzzle
puzzle-solved-count = You have solved { $count }.
puzzle-unsolved = One is waiting for you.
puzzle-intro = You get the story of a game, and work out what is in the envelope. The first kind is the easiest.
puzzle-answer = Give my answer
puzzle-mark-hints = Hints for your marks
