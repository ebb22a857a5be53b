### Where a fault is.

error-line = línea { $number }
error-column = columna { $number }
error-entry = elemento { $number }
error-event = jugada { $number }
error-player = jugador { $number }
error-response = respuesta { $number }
error-category = categoría { $number }
error-card = carta { $number }
error-table = tabla { $name }
error-row = fila { $number }
error-game = partida { $number }
error-move-by = una jugada de { $name }
error-referees-message = el mensaje del árbitro { $text }
error-query = la consulta
error-first-formula = la primera fórmula
error-second-formula = la segunda fórmula
