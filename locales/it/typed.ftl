### Words that a player types. A language lists its own after each English one, parted by commas.
### Each is a single word. Menus show the first, and the English word always works too.

typed-none = nessuno, nessuna, niente
typed-yes = sì
typed-no = no, non
typed-me = io, me
typed-envelope = busta
typed-or = o, oppure
typed-has = ha, ho
typed-lacks = senza, nonha
typed-right = giusta, giusto
typed-wrong = sbagliata, sbagliato
typed-next = avanti, prossimo, passo
typed-undo = annulla
typed-redo = ripristina, rifai
typed-confirm = conferma, confermo
typed-grid = griglia
typed-odds = probabilità, chance
typed-why = perché, perche'
typed-history = storia, cronologia
typed-advice = consiglio, consigli
typed-hint = aiutino
typed-details = dettagli
typed-map = mappa, tabellone
typed-help = aiuto
typed-back = indietro
typed-quit = esci
typed-roll = tira, tiro
typed-suggest = ipotizza, ipotizzo, ipotesi
typed-accuse = accusa, accuso
typed-guess = indovina
typed-checklist = taccuino
typed-passage = passaggio
typed-end = termina, fine
typed-solution = soluzione
