### What web/src/puzzle says.

puzzle-wrong = La soluzione non è { $cards }. Riprova.
puzzle-solution = La soluzione
puzzle-hints = Aiutini
puzzle-no-hints = Ogni volta che tocchi Aiutino scopri un altro punto della soluzione.
puzzle-next = Un altro enigma
puzzle-question = Che cosa c'è nella busta?
puzzle-clues = Indizi
puzzle-share = Condividi l'enigma
puzzle-share-about = Chi apre il link avrà gli stessi indizi.
puzzle-other-grade = Un altro tipo di enigma
puzzle-solved-count =
    { $count ->
        [one] Ne hai risolto { $count }.
       *[other] Ne hai risolti { $count }.
    }
puzzle-unsolved = Ce n'è uno che ti aspetta.
puzzle-intro = Leggi la storia di una partita e deduci che cosa c'è nella busta. Il primo tipo è il più facile.
puzzle-answer = Rispondi
puzzle-mark-hints = Aiutini per i tuoi segni
