### What a shared table refuses.

together-error-rules-for-one = diese Regeln sind für eine Person; wähle andere, um zusammen zu spielen
together-error-no-person = lass mindestens einen Platz für einen Menschen frei
together-error-full = an diesem Tisch ist kein Platz frei
together-error-name-taken = an diesem Tisch heißt schon jemand { $name }
together-error-suspect-taken = jemand anderes hat schon { $suspect } gewählt
together-error-no-such-seat = auf diesem Platz sitzt kein Mensch
together-error-not-dealt = die Partie beginnt, wenn alle Plätze besetzt sind
together-error-not-over = die Partie ist noch nicht aus
together-error-only-opener = das darf nur, wer den Tisch eröffnet hat
together-error-not-seated = du hast keinen Platz an diesem Tisch
together-error-stood-in-for = der Computer spielt für dich; wer den Tisch eröffnet hat, kann dir deinen Platz zurückgeben
together-error-too-much-help = so viel Hilfe ist an diesem Tisch nicht erlaubt
together-error-no-hints = du spielst ohne Tipps
