### Where a fault is.

error-line = riga { $number }
error-column = colonna { $number }
error-entry = voce { $number }
error-event = evento { $number }
error-player = giocatore { $number }
error-response = risposta { $number }
error-category = categoria { $number }
error-card = carta { $number }
error-table = tabella { $name }
error-row = riga { $number }
error-game = partita { $number }
error-move-by = una mossa di { $name }
error-referees-message = il messaggio dell'arbitro { $text }
error-query = l'interrogazione
error-first-formula = la prima formula
error-second-formula = la seconda formula
