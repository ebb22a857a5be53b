### What web/src/app says.

app-unsaved = Deine Partien werden nicht gespeichert, weil der Speicher dieses Browsers gesperrt oder voll ist. Sichere sie, bevor du die Seite schließt.
app-entries-kept = { $trouble } Deine Einträge bleiben erhalten.
app-waiting = Bitte warten{ "\u00A0" }…
app-server-failed = Der Server funktioniert gerade nicht (Fehler { $status }).
app-server-gone = Der Server antwortet nicht. Läuft clue serve noch?
app-server-slow = Der Server hat seit { $seconds } Sekunden nicht geantwortet.
app-solver-failed = Die Berechnung ist fehlgeschlagen ({ $cause }).
app-no-solver = Das Rechenprogramm konnte nicht geladen werden. Lade die Seite neu.
app-wrong-server = Statt des Servers hat etwas anderes geantwortet. Prüfe das WLAN.
app-dismiss = Schließen
app-no-such-game = Diese Partie ist in diesem Browser nicht gespeichert.
app-working = Wird berechnet{ "\u00A0" }…
app-retry = Noch einmal
app-no-language = Diese Sprache konnte nicht geladen werden. Versuch es noch einmal, wenn du online bist.
