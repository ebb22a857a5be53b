### The set-up, the boxes and the events.

events-note = Nota:{ " " }
events-envelope = Busta
events-face-down = Coperte
events-face-up = Scoperte
events-deck-sure = Sull'elenco concordano tre fonti, oppure l'editore e un'altra fonte.
events-deck-fair = Sull'elenco concordano due fonti.
events-deck-reported = L'elenco viene da fonti indirette.
events-deck-unsure = La tua scatola potrebbe usare un altro nome per { CARD($cards, "the") }.
events-deck-also = Si trova anche come { $names }.
events-deck-rules = Si gioca con le regole { $rules }.
events-table-pawn = { $name } alias { $pawn }
events-table-face-down =
    { $count ->
        [one] { $count } carta coperta
       *[other] { $count } carte coperte
    }
events-table-face-up = { $cards } a faccia in su
events-table-viewer = Tu sei { $name }, e si gioca con le regole { $rules }.
events-table-spectator = Tu stai a guardare, e si gioca con le regole { $rules }.
events-table = Al tavolo: { $seats }.
events-no-cards = { $name } non ha carte.
events-hand = { $name } ha in mano { CARD($cards, "the") }.
events-has = { $name } ha { CARD($cards, "the") }.
events-nothing-new = Niente di nuovo per quanto riguarda { $name }.
events-does-not-have = { $name } non ha { CARD($cards, "the") }.
events-unheld = Nessun giocatore ha { CARD($cards, "the") }.
# The story is told in the present, which is shorter on a phone.
events-suggested = { $name } ipotizza { $cards }: { $answers }.
events-asked = { $name } chiede { $cards }: { $answers }.
events-right = giusta
events-wrong = sbagliata
events-all-wrong = tutta sbagliata
events-partly-wrong = sbagliata, tranne che per { CARD($cards, "the") }
events-accused = { $name } fa un'accusa ({ $cards }): { $outcome }.
events-peeked = { $name } vede una delle carte che ha { $holder }.
events-out = { $name } è fuori.
events-moved = { $name } sposta la pedina: { $place }.
events-seen-by-all = { CARD($cards, "the") }, sotto gli occhi di tutti
events-seen-by = { CARD($cards, "the") }, sotto gli occhi di { $names }
events-missed =
    ({ $category ->
        [suspect] sospettato sfuggito
        [weapon] arma sfuggita
        [room] stanza sfuggita
        [item] oggetto sfuggito
        [location] luogo sfuggito
        [planet] pianeta sfuggito
        [ship] nave sfuggita
       *[other] carta { $category } sfuggita
    })
events-nobody-showed = nessuno può mostrare una carta
events-passed =
    { $names } { $count ->
        [one] passa
       *[other] passano
    }
events-showed-unseen =
    { $names } { $count ->
        [one] mostra
       *[other] mostrano
    } una carta
events-showed = { $name } mostra { CARD($card, "the") }
events-unheard = la risposta di { $name } non si sente
events-exempt = non è permesso mostrare { CARD($cards, "the") }
events-doubtful = la risposta di { $names } è in dubbio
events-confirmed =
    { $names } { $count ->
        [one] ha
       *[other] hanno
    } ricontrollato
events-edition =
    { $key ->
        [box-classic] Clue classico (Nord America): Mrs. White, Knife
        [box-cluedo] Cluedo classico (Regno Unito): Dagger, Spanner
        [box-2016] Cluedo del 2016: Dr. Orchid
        [box-2023] Cluedo del 2023: Chef White, Mayor Green
        [box-master-detective] Clue Master Detective: dieci sospettati
        [box-harry-potter] Harry Potter: Malfoy Manor, Gringotts
        [box-2008] Discover the Secrets, 2008: Spa, Dumbbell
        [box-2011] Cluedo dal 2011 al 2015: Garage, Bathroom
        [box-hogwarts] Harry Potter a Hogwarts: Great Hall, Owlery
        [box-star-wars] Star Wars: pianeti e navi
        [box-simpsons] I Simpson: Kwik-E-Mart
        [box-french] Cluedo classico in francese: Mademoiselle Rose
        [box-german] Cluedo classico in tedesco: Oberst von Gatow
        [box-spanish] Cluedo classico in spagnolo: Señorita Amapola
        [box-italian] Cluedo classico in italiano: Signora Pavone
        [box-dutch] Cluedo classico in olandese: Professor Pimpel
        [box-detetive] Detetive (Brasile): Coronel Mostarda
        [box-detetive-2008] Detetive dal 2008 (Brasile): Sargento Bigode
       *[other] { $name }
    }
