### Puzzles, and pencil marks.

puzzle-task = Tu sei Ann. Ann, Bob e Cat hanno sei carte a testa e siedono in quest'ordine. Che cosa c'è nella busta? Questi eventi bastano a dimostrarlo.
puzzle-how-to-answer = Scrivi le tre carte, oppure aiutino, soluzione o esci.
puzzle-prompt = La tua risposta
puzzle-not-it = Non è questa la soluzione.
puzzle-no-more-hints = Questo era l'ultimo punto.
puzzle-wrong-marks = Segni sbagliati
puzzle-unproven-marks = Segni che non sono certi
puzzle-missed-marks = Che cosa potevi dimostrare
puzzle-notes-are-perfect = Tutti i segni sono giusti, e non si può dimostrare altro.
puzzle-no-wrong-mark = Nessuno dei tuoi segni contraddice quello che si sa.
puzzle-grade-1 = andare per esclusione
puzzle-grade-2 = seguire le risposte
puzzle-grade-3 = contare le carte
puzzle-grade-4 = fare supposizioni
puzzle-about-1 = Segna chi ha una carta e chi no, finché resta un solo posto.
puzzle-about-2 = Deduci quale carta deve aver mostrato qualcuno.
puzzle-about-3 = Conta le carte: ognuno ne ha in mano solo sei.
puzzle-about-4 = Supponi qualcosa e scopri che è impossibile.
puzzle-title = Enigma { $seed }, livello { $grade }: { $name }
puzzle-answer = La busta contiene { CARD($cards, "the") }.
puzzle-marked = Hai segnato che { $fact }.
puzzle-marked-otherwise = { $truth }, ma tu hai segnato il contrario.
puzzle-more-to-prove = Puoi dimostrare ancora qualcosa.
