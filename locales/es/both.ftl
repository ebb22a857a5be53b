### Said by the library and by the page alike.

puzzle-solved =
    { $hints ->
        [0] ¡Resuelto, y sin pistas!
        [one] Resuelto con 1 pista.
       *[other] Resuelto con { $hints } pistas.
    }
