### Words that a player types. A language lists its own after each English one, parted by commas.
### Each is a single word. Menus show the first, and the English word always works too.

typed-none = personne, aucune, aucun
typed-yes = oui
typed-no = non, pas
typed-me = moi, je
typed-envelope = enveloppe
typed-or = ou
typed-has = a, ai, possède
typed-lacks = sans, n'a, n'ai
typed-right = juste, vrai
typed-wrong = faux, fausse
typed-next = suivant, passer
typed-undo = annuler, annule
typed-redo = rétablir, refaire
typed-confirm = confirmer, confirme
typed-grid = grille
typed-odds = chances, probabilités, probas
typed-why = pourquoi
typed-history = historique, récit
typed-advice = conseil, conseils
typed-hint = astuce, indice
typed-details = détails
typed-map = plan, plateau
typed-help = aide
typed-back = retour
typed-quit = quitter
typed-roll = lancer, lance
typed-suggest = soupçonner, soupçonne, hypothèse
typed-accuse = accuser, accuse, accusation
typed-guess = deviner, devine
typed-checklist = carnet
typed-passage = passage
typed-end = finir, fin, terminer
typed-solution = solution
