### What web/src/home says.

home-against-computer = Against the computer
home-go-on = Go on with your game
home-keep-track = Keep track of a real game
home-keep-track-about = Tap in what happens, and see all that follows.
home-play = Play against the computer
home-play-about = Roll the dice, walk the house and ask.
home-puzzle = Solve a puzzle
home-puzzle-about = A few clues give the envelope away.
home-name = Clue
home-motto = Who did it, with what, and where?
home-sample = See a sample game
home-trademark = This is unofficial. Clue and Cluedo are trademarks of Hasbro.
home-together = Play together
home-together-about = Each on their own phone, or passing one round.
home-learn = Learn logic
home-learn-about = Lessons and exercises, up to your own Clue reasoner.
home-language = Language
