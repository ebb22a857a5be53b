### What web/src/puzzle says.

puzzle-wrong = { $cards } ist nicht die Lösung. Versuch es noch einmal.
puzzle-solution = Die Lösung
puzzle-hints = Tipps
puzzle-no-hints = Mit „Tipp“ bekommst du jedes Mal einen weiteren Schritt der Lösung.
puzzle-next = Neues Rätsel
puzzle-question = Was ist im Umschlag?
puzzle-clues = Hinweise
puzzle-share = Rätsel teilen
puzzle-share-about = Wer den Link öffnet, bekommt dieselben Hinweise.
puzzle-other-grade = Andere Art von Rätsel
puzzle-solved-count = Du hast { $count } gelöst.
puzzle-unsolved = Eines wartet noch auf dich.
puzzle-intro = Du bekommst den Verlauf einer Partie und findest heraus, was im Umschlag ist. Die erste Art ist die leichteste.
puzzle-answer = Antwort geben
puzzle-mark-hints = Tipps für deine Notizen
