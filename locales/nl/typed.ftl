### Words that a player types. A language lists its own after each English one, parted by commas.
### Each is a single word. Menus show the first, and the English word always works too.

typed-none = niemand, geen
typed-yes = ja
typed-no = nee
typed-me = ik, mij
typed-envelope = envelop
typed-or = of
typed-has = heeft, heb
typed-lacks = mist, mis
typed-right = goed, juist
typed-wrong = fout, onjuist
typed-next = volgende
typed-undo = ongedaan
typed-redo = opnieuw
typed-confirm = bevestig, klopt
typed-grid = schema
typed-odds = kansen
typed-why = waarom
typed-history = verloop, geschiedenis
typed-advice = advies
typed-hint = hint, tip
typed-details = details
typed-map = plattegrond, bord
typed-help = help, hulp
typed-back = terug
typed-quit = stop, stoppen
typed-roll = gooi, gooien
typed-suggest = verdenk, verdenkt, verdenken
typed-accuse = beschuldig, beschuldigt, beschuldigen
typed-guess = raad, raden, gok
typed-checklist = notitieblok
typed-passage = doorgang
typed-end = einde
typed-solution = oplossing
