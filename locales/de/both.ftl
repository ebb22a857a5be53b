### Said by the library and by the page alike.

puzzle-solved =
    { $hints ->
        [0] Gelöst, ganz ohne Tipp!
        [one] Gelöst, mit einem Tipp.
       *[other] Gelöst, mit { $hints } Tipps.
    }
