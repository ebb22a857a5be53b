### Puzzles, and pencil marks.

puzzle-task = Du bist Ann. Ann, Bob und Cat haben je sechs Karten und sitzen in dieser Reihenfolge. Was ist im Umschlag? Diese Ereignisse beweisen es.
puzzle-how-to-answer = Gib die drei Karten ein oder „tipp“, „lösung“ oder „beenden“.
puzzle-prompt = Deine Antwort
puzzle-not-it = Das stimmt nicht.
puzzle-no-more-hints = Das waren alle Schritte.
puzzle-wrong-marks = Falsche Notizen
puzzle-unproven-marks = Unbewiesene Notizen
puzzle-missed-marks = Was du hättest beweisen können
puzzle-notes-are-perfect = Alle Notizen stimmen, und mehr lässt sich nicht beweisen.
puzzle-no-wrong-mark = Keine deiner Notizen widerspricht dem, was bekannt ist.
puzzle-grade-1 = Abstreichen
puzzle-grade-2 = Kombinieren
puzzle-grade-3 = Karten zählen
puzzle-grade-4 = Annahmen prüfen
puzzle-about-1 = Notiere, wer eine Karte hat und wer nicht, bis nur ein Platz übrig ist.
puzzle-about-2 = Finde heraus, welche Karte jemand gezeigt haben muss.
puzzle-about-3 = Zähl die Karten: Alle haben genau sechs.
puzzle-about-4 = Nimm etwas an und zeig, dass es nicht sein kann.
puzzle-title = Rätsel { $seed }, Stufe { $grade }: { $name }
puzzle-answer = Die Lösung ist: { $cards }.
puzzle-marked = Du hast notiert: { $fact }.
puzzle-marked-otherwise = { $truth }, aber du hast das Gegenteil notiert.
puzzle-more-to-prove = Du kannst noch mehr beweisen.
