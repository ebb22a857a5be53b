### Said by the library and by the page alike.

puzzle-solved =
    { $hints ->
        [0] Énigme résolue, sans aucune astuce !
        [one] Énigme résolue, avec 1 astuce.
       *[other] Énigme résolue, avec { $hints } astuces.
    }
