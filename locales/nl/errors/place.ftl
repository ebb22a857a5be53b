### Where a fault is.

error-line = regel { $number }
error-column = kolom { $number }
error-entry = item { $number }
error-event = gebeurtenis { $number }
error-player = speler { $number }
error-response = antwoord { $number }
error-category = soort { $number }
error-card = kaart { $number }
error-table = tabel { $name }
error-row = rij { $number }
error-game = spel { $number }
error-move-by = een zet van { $name }
error-referees-message = het bericht { $text } van de scheidsrechter
error-query = de vraag
error-first-formula = de eerste formule
error-second-formula = de tweede formule
