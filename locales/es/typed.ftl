### Words that a player types. A language lists its own after each English one, parted by commas.
### Each is a single word. Menus show the first, and the English word always works too.

typed-none = nadie, ninguna, ninguno
typed-yes = sí
typed-no = no
typed-me = yo
typed-envelope = sobre
typed-or = o, u
typed-has = tiene, tengo
typed-lacks = sin, carece
typed-right = bien, acierta
typed-wrong = mal, falla
typed-next = siguiente, saltar
typed-undo = deshacer
typed-redo = rehacer
typed-confirm = confirmar, confirmo
typed-grid = hoja
typed-odds = pronóstico, probabilidades
typed-why = porqué, motivo
typed-history = historial
typed-advice = consejo
typed-hint = pista
typed-details = detalles
typed-map = mapa, tablero
typed-help = ayuda
typed-back = volver, atrás
typed-quit = salir
typed-roll = tirar, tirada
typed-suggest = sugerir, sugiere, sugiero
typed-accuse = acusar, acusa, acuso
typed-guess = adivinar
typed-checklist = lista
typed-passage = pasadizo
typed-end = terminar, fin
typed-solution = solución
