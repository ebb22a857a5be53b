### Said by the library and by the page alike.

puzzle-solved =
    { $hints ->
        [0] Solved, without a hint!
        [one] Solved, with 1 hint.
       *[other] Solved, with { $hints } hints.
    }
