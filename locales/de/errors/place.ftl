### Where a fault is.

error-line = Zeile { $number }
error-column = Spalte { $number }
error-entry = Eintrag { $number }
error-event = Ereignis { $number }
error-player = Spieler { $number }
error-response = Antwort { $number }
error-category = Kategorie { $number }
error-card = Karte { $number }
error-table = Tabelle { $name }
error-row = Zeile { $number }
error-game = Partie { $number }
error-move-by = ein Zug von { $name }
error-referees-message = die Nachricht { $text } des Schiedsrichters
error-query = die Anfrage
error-first-formula = die erste Formel
error-second-formula = die zweite Formel
