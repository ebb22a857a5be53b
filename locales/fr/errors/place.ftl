### Where a fault is.

error-line = ligne { $number }
error-column = colonne { $number }
error-entry = élément { $number }
error-event = événement { $number }
error-player = joueur { $number }
error-response = réponse { $number }
error-category = catégorie { $number }
error-card = carte { $number }
error-table = table { $name }
error-row = ligne { $number }
error-game = partie { $number }
error-move-by = un coup joué par { $name }
error-referees-message = le message de l'arbitre { $text }
error-query = la requête
error-first-formula = la première formule
error-second-formula = la seconde formule
