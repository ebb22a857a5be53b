### What web/src/puzzle says.

puzzle-wrong = Ce n'est pas la solution ({ $cards }). Réessayez.
puzzle-solution = La solution
puzzle-hints = Astuces
puzzle-no-hints = Touchez « Astuce » pour découvrir la solution étape par étape.
puzzle-next = Autre énigme
puzzle-question = Que contient l'enveloppe ?
puzzle-clues = Indices
puzzle-share = Partager cette énigme
puzzle-share-about = La personne qui ouvre le lien aura les mêmes indices.
puzzle-other-grade = Un autre type d'énigme
puzzle-solved-count = Vous en avez résolu { $count }.
puzzle-unsolved = Une énigme vous attend.
puzzle-intro = À partir du récit d'une partie, trouvez ce que contient l'enveloppe. Le premier type d'énigme est le plus facile.
puzzle-answer = Répondre
puzzle-mark-hints = Astuces pour vos marques
