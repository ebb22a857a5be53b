### Words that a player types. A language lists its own after each English one, parted by commas.
### Each is a single word. Menus show the first, and the English word always works too.

typed-none = niemand, keine, keiner, kein, keinen
typed-yes = ja
typed-no = nein, nicht
typed-me = ich, mir
typed-envelope = umschlag
typed-or = oder
typed-has = hat, habe
typed-lacks = fehlt, fehlen
typed-right = richtig
typed-wrong = falsch
typed-next = weiter
typed-undo = rückgängig
typed-redo = wiederholen
typed-confirm = bestätigen, stimmt
typed-grid = block, notizblock
typed-odds = chancen
typed-why = warum, wieso
typed-history = verlauf
typed-advice = empfehlung
typed-hint = tipp
typed-details = details
typed-map = plan, spielplan
typed-help = hilfe
typed-back = zurück
typed-quit = beenden, schluss
typed-roll = würfeln, wurf, würfle
typed-suggest = verdächtigen, verdächtigt, verdacht
typed-accuse = anklagen, anklage, beschuldigt
typed-guess = raten
typed-checklist = checkliste
typed-passage = geheimgang
typed-end = fertig
typed-solution = lösung
