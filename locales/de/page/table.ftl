### What web/src/table says.

table-waiting-command =
    { $kind ->
        [undo] Rückgängig.
        [redo] Wiederholen.
       *[skip] Kein Verdacht.
    }
table-waiting-answered = { $named }; { $refuter } hat eine Karte gezeigt.
table-more-guesses = Noch { $count } anzeigen
table-apply = Ja, korrigieren
table-likely-slips = War es eines davon?
table-cannot-tell = Weiß ich nicht, trotzdem weiter
table-conflicting = Diese Ereignisse widersprechen sich
table-grid-stops = Der Notizblock unten endet vor Ereignis { $number }.
table-slip-rate = Wie oft passt jemand aus Versehen?
table-redo = Wiederholen
table-edit-setup = Spieler oder Regeln ändern
table-review = Rückblick ansehen
table-summary = Partie drucken oder teilen
table-export = Protokoll herunterladen
table-play-on = Nach dem Ende weiterspielen
table-leave = Speichern und verlassen
table-grid = Block
table-odds = Chancen
table-board = Plan
table-story = Verlauf
table-kept = Für später gemerkt: { $entry }
table-finish-entry = Eintrag beenden
table-skip = Aussetzen
table-accuse = Anklagen
table-undo = Rückgängig
table-rewind = Zurückblättern
table-back-to-now = Aktueller Stand
table-entry-options = Optionen für Ereignis { $number }
table-more-entries = Blättere zurück, um die anderen Ereignisse zu sehen.
table-news = Was das letzte Ereignis beweist
table-story-title = Was bisher geschah
table-edit-entry = Ändern
table-insert-entry = Ereignis davor einfügen
table-view-entry = Notizblock danach ansehen
table-delete-entry = Löschen
table-entry = Ereignis { $number }
table-stale = Nicht aktuell
table-stale-text = Im Notizblock fehlen noch deine neuesten Einträge.
table-past = Nach Ereignis { $at } von { $count }
table-nothing-yet = Bisher ist nichts passiert.
table-conflict = Da stimmt etwas nicht
table-conflict-text = Einige Ereignisse widersprechen sich.
table-conflict-link = Korrigieren
table-warning = Prüfe einen Eintrag
table-first = Zum Start
table-first-text = Trag die Karten ein, die du bekommen hast.
table-teaching = Deine eigenen Notizen
table-teaching-text = Notiere, was dir jedes Ereignis verrät.
table-ask-advice = Empfehlung
table-no-advice = Keine Empfehlung
table-thinking = Einen Moment
table-why = Warum?
table-no-tips = Nicht mehr zeigen
table-tip =
    { $step ->
        [0] Tippe auf den großen Knopf, wenn jemand einen Verdacht äußert. Gibt es keinen Verdacht, tippe auf „Aussetzen“.
        [1] Ein Haken heißt „hat“, ein Kreuz „hat nicht“. Tippe auf ein Kästchen, um den Grund zu sehen.
       *[other] Oben steht immer, was zu tun ist. Der Pfeil unten macht einen Fehler rückgängig.
    }
table-entry-tip = Tippe die genannten Karten an und dann, wer eine gezeigt hat. Am Ende wird von selbst gespeichert.
table-changed-meanwhile = Die Partie hat sich inzwischen geändert, deshalb wurde das nicht eingetragen. Wenn es noch gilt, versuch es noch einmal.
table-still-behind = Frühere Änderungen werden noch berechnet. Versuch es noch einmal, sobald sie zu sehen sind.
table-summary-title = Cluedo, { $time }
table-print = Drucken
table-share = Teilen
table-summary-sheet = Die Partie auf einem Blatt
table-news-count =
    { $count ->
        [one] { $count } neue Erkenntnis
       *[other] { $count } neue Erkenntnisse
    }.
