### What web/src/puzzle says.

puzzle-wrong = Het is niet { $cards }. Probeer het nog eens.
puzzle-solution = De oplossing
puzzle-hints = Hints
puzzle-no-hints = Elke tik op Hint geeft een volgende stap van de oplossing.
puzzle-next = Nog een puzzel
puzzle-question = Wat zit er in de envelop?
puzzle-clues = Aanwijzingen
puzzle-share = Deel deze puzzel
puzzle-share-about = Wie de link opent, krijgt dezelfde aanwijzingen.
puzzle-other-grade = Een ander soort puzzel
puzzle-solved-count = Je hebt er { $count } opgelost.
puzzle-unsolved = Er ligt er nog een op je te wachten.
puzzle-intro = Je krijgt het verloop van een spel te zien, en zoekt uit wat er in de envelop zit. De eerste soort is het makkelijkst.
puzzle-answer = Geef antwoord
puzzle-mark-hints = Hints voor je markeringen
