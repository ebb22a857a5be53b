### Puzzles, and pencil marks.

puzzle-task = Vous êtes Ann. Ann, Bob et Cat ont chacun six cartes et jouent dans cet ordre. Que contient l'enveloppe ? Ces événements suffisent à le prouver.
puzzle-how-to-answer = Tapez les trois cartes, ou bien astuce, solution ou quitter.
puzzle-prompt = Votre réponse
puzzle-not-it = Ce n'est pas ça.
puzzle-no-more-hints = Vous avez vu toutes les étapes.
puzzle-wrong-marks = Marques fausses
puzzle-unproven-marks = Marques non prouvées
puzzle-missed-marks = Ce que vous auriez pu prouver
puzzle-notes-are-perfect = Toutes vos marques sont justes, et on ne peut rien prouver de plus.
puzzle-no-wrong-mark = Aucune de vos marques ne contredit ce que l'on sait.
puzzle-grade-1 = éliminer
puzzle-grade-2 = suivre les réponses
puzzle-grade-3 = compter les cartes
puzzle-grade-4 = supposer
puzzle-about-1 = Notez qui a une carte et qui ne l'a pas, jusqu'à ce qu'il ne reste qu'une possibilité.
puzzle-about-2 = Trouvez quelle carte un joueur a forcément montrée.
puzzle-about-3 = Comptez les cartes : chaque main n'en a que six.
puzzle-about-4 = Faites une supposition, et constatez qu'elle est impossible.
puzzle-title = Énigme { $seed }, niveau { $grade } : { $name }
puzzle-answer = L'enveloppe contient { CARD($cards, "the") }.
puzzle-marked = D'après vos marques, { $fact }.
puzzle-marked-otherwise = { $truth }, mais vous avez marqué le contraire.
puzzle-more-to-prove = Vous pouvez encore prouver autre chose.
