### What web/src/grid says.

grid-rests-on = The events that it rests on
grid-box =
    { $card }, { $name }: { $mark ->
        [yes] has it
        [no] does not have it
       *[maybe] { $chance }
    }
grid-open = open
grid-face-up = Face up
grid-card = Card
grid-cards-held = Cards held
grid-all-odds = Show the odds in every box
grid-pencil-key = Tap a box to mark it, and again to rub that out. The cards that you have seen are filled in for you.
grid-key = A tick means "has" and a cross "does not have", and both are proven. A number is the chance in percent, and the first column is the envelope. New marks stand out. Tap a box for the reason.
grid-pencil = What a tap marks
grid-pencil-no = Does not have
grid-pencil-yes = Has
grid-check = Check my marks
grid-marks = Your marks
grid-hint = Give me a hint
