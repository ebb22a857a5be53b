### Where a fault is.

error-line = line { $number }
error-column = column { $number }
error-entry = entry { $number }
error-event = event { $number }
error-player = player { $number }
error-response = response { $number }
error-category = category { $number }
error-card = card { $number }
error-table = table { $name }
error-row = row { $number }
error-game = game { $number }
error-move-by = a move by { $name }
error-referees-message = the referee's message { $text }
error-query = the query
error-first-formula = the first formula
error-second-formula = the second formula
