### Faults of typed lines.

line-error-neither-command-nor-event = { $word } ist weder ein Befehl noch ein Ereignis; gib „hilfe“ ein
line-error-is-a-question = eine Zeile mit ? ist keine Tatsache; „warum KARTE WER“ zeigt, was bekannt ist, und „if EREIGNIS“, was folgen würde
line-error-no-cards-before-arrow = nenne vor dem > die Karten
line-error-arrow-missing-before = vor { $word } fehlt das >, wie in: bloom dolch halle > bob
line-error-stray-arrow = nur ein Verdacht oder eine Anklage hat einen Teil mit >
line-error-no-cards = nenne auch die Karten
line-error-no-card-after-or = nenne vor und nach "oder" je eine Karte
line-error-no-card-to-explain = nenne eine Karte, zum Beispiel: warum seil
line-error-no-room = nenne mindestens einen Raum
line-error-no-player = es fehlt der Name eines Spielers
line-error-card-comes-first = nenne erst die Karte und dann, wer sie hat, zum Beispiel: warum seil bob
line-error-ambiguous-cards = { $text } ist nicht eindeutig; gemeint sein kann { $readings }
line-error-word-after-name = { $word } nach { $name } ergibt hier keinen Sinn
line-error-showed-alone = erst kommen die Karten und dann, wer gezeigt hat, zum Beispiel: bloom dolch halle > bob dolch; hast du eine Karte anders gesehen, gib NAME hat KARTE ein
line-error-passes-alone = nenne nur, wer gezeigt hat, zum Beispiel: bloom dolch halle > bob; wenn jemand keinen Verdacht äußert, gib „weiter“ ein
line-error-has-takes-one-card = nach "hat" steht eine Karte oder mehrere mit "oder"; für alle Handkarten gib NAME hand KARTEN ein
line-error-reveals-one-or-all = nach "reveals" steht eine Karte oder die ganze Hand
line-error-no-yes-or-no = beende eine Frage an einen Spieler mit > ja, > nein, > unheard oder mit > und der Karte, die du gesehen hast
line-error-nothing-missed = aus jeder Kategorie ist eine Karte genannt, also wurde keine verpasst
line-error-no-shower = nenne nach dem >, wer eine Karte gezeigt hat, oder gib „niemand“ ein
line-error-suggester-shows = { $name } hat diesen Verdacht geäußert und kann deshalb keine Karte zeigen (wer verdächtigt, steht vorn, wie in ann: ...)
line-error-skipped-shows = { $name } wird übersprungen und kann deshalb keine Karte zeigen
line-error-shows-twice = { $name } wird zweimal genannt
line-error-no-answer = die Antwort fehlt; schreib ans Ende > und wer eine Karte gezeigt hat, oder > niemand
line-error-no-outcome = beende eine Anklage mit > richtig oder > falsch
line-error-last-suggestion-is-of = der letzte Verdacht kam von { $name }, nenne also die Karten dieser Anklage
line-error-no-suggestion-yet = es gibt noch keinen Verdacht, aus dem die Karten stammen könnten; nenne sie also selbst
line-error-bad-feedback = { $text } ergibt hier keinen Sinn; die Antwort pro Karte lautet "falsch all" oder "falsch but KARTEN"
line-error-undo-takes-nothing = nach „rückgängig“ und „wiederholen“ steht nichts weiter; delete N entfernt ein Ereignis
line-error-no-event-number = { $command } braucht die Nummer eines Ereignisses, von 1 bis { $last }; „verlauf“ zeigt sie alle
line-error-delete-takes-one = delete löscht immer nur ein Ereignis
line-error-no-note-text = schreib die Anmerkung hinter die Nummer; note { $number } - entfernt sie
line-error-no-event-text = schreib das Ereignis hinter seine Nummer, zum Beispiel: { $number } ann: bloom dolch halle > bob
line-error-no-repair-letter = gib mend und den Buchstaben einer Vermutung ein, oder mend N EREIGNIS
line-error-no-repair-choice = schreib deine Wahl hinter { $typed }: { $choices }
line-error-no-place = nenne einen Raum oder ein Feld mit Reihe und Spalte, von oben links ab 0 gezählt, zum Beispiel 7,12
line-error-place-of-pawn-unknown = im Protokoll steht nicht, wo { $name } ist; nenne den Raum, zum Beispiel: move küche
line-error-no-known-passage = wo { $name } steht, ist kein Geheimgang bekannt; nenne den Raum, zum Beispiel: move küche
line-error-no-roll = gib deine Augenzahl an, zum Beispiel: wurf 8 oder wurf 8 from halle
line-error-no-house-value = für { $rule } geht { $values }
line-error-pawn-for-each = nenne deine eigene Figur oder nach Sitzordnung eine für jeden der { $players } Spieler, mit ? für eine, die du nicht kennst
line-error-one-starting-room = nenne nur einen Raum
line-error-no-spare-cards = nenne die offenen Karten und die Anzahl der verdeckten, zum Beispiel: spare seil 1 oder spare keine
line-error-open-sizes-first = die Kartenzahlen würden nicht aufgehen; lass sie zuerst offen mit: sizes ?
line-error-no-player-and-size = gib einen Spieler und eine Zahl oder ? an, zum Beispiel: size bob 4
line-error-change-sizes-together = die Kartenzahlen würden nicht aufgehen; ändere mehrere auf einmal, zum Beispiel: sizes 5 5 4 ?
line-error-size-for-each =
    gib { $players ->
        [one] { $players } Kartenzahl
       *[other] { $players } Kartenzahlen
    } an, nach Sitzordnung eine pro Spieler, mit ? für eine, die du nicht kennst
line-error-not-a-size = { $word } ist weder eine Zahl noch ?
line-error-seat-everyone = nenne alle { $players } Spieler nach ihrer Sitzordnung
line-error-too-few-players = nenne mindestens zwei Spieler, zum Beispiel: Ann Bob Cat (mit Kommas, wenn ein Name Leerzeichen enthält)
line-error-wrong-hand-size = du hast { $words } genannt, hast aber { $fewest } auf der Hand
line-error-impossible-hand = das können nicht deine Karten sein: eine davon liegt offen, oder die Sorten passen nicht
line-error-not-on-the-menu = { $text } steht nicht im Menü
line-error-with = { $rest } mit { $last }
