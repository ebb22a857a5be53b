### Said by the library and by the page alike.

puzzle-solved =
    { $hints ->
        [0] Risolto, e senza aiutini!
        [one] Risolto, con un aiutino.
       *[other] Risolto, con { $hints } aiutini.
    }
