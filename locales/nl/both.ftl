### Said by the library and by the page alike.

puzzle-solved =
    { $hints ->
        [0] Opgelost, zonder hint!
        [one] Opgelost, met 1 hint.
       *[other] Opgelost, met { $hints } hints.
    }
