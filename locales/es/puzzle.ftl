### Puzzles, and pencil marks.

puzzle-task = Tú eres Ann. Ann, Bob y Cat tienen seis cartas por cabeza y se sientan en ese orden. ¿Qué hay en el sobre? Estas jugadas lo demuestran.
puzzle-how-to-answer = Escribe las tres cartas, o bien pista, solución o salir.
puzzle-prompt = Tu respuesta
puzzle-not-it = Esa no es la solución.
puzzle-no-more-hints = Ya no hay más pasos.
puzzle-wrong-marks = Marcas equivocadas
puzzle-unproven-marks = Marcas que no están demostradas
puzzle-missed-marks = Lo que podrías haber demostrado
puzzle-notes-are-perfect = Todas las marcas están bien, y no se puede demostrar nada más.
puzzle-no-wrong-mark = Ninguna de tus marcas contradice lo que se sabe.
puzzle-grade-1 = ir tachando
puzzle-grade-2 = seguir las respuestas
puzzle-grade-3 = contar cartas
puzzle-grade-4 = suponer
puzzle-about-1 = Apunta quién tiene una carta y quién no, hasta que solo quede un sitio.
puzzle-about-2 = Deduce qué carta ha tenido que enseñar alguien.
puzzle-about-3 = Cuenta las cartas: en cada mano solo hay seis.
puzzle-about-4 = Supón algo y descubre que no puede ser.
puzzle-title = Enigma { $seed }, nivel { $grade }: { $name }
puzzle-answer = En el sobre están { CARD($cards, "the") }.
puzzle-marked = Has marcado que { $fact }.
puzzle-marked-otherwise = { $truth }, pero has marcado lo contrario.
puzzle-more-to-prove = Todavía puedes demostrar más cosas.
