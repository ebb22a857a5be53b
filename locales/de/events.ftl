### The set-up, the boxes and the events.

events-note = Anmerkung:{ " " }
events-envelope = Umschlag
events-face-down = Verdeckt
events-face-up = Offen
events-deck-sure = Drei Quellen oder der Verlag und eine weitere Quelle bestätigen die Liste.
events-deck-fair = Zwei Quellen bestätigen die Liste.
events-deck-reported = Die Liste stammt aus zweiter Hand.
events-deck-unsure = Für { $cards } steht in deinem Spiel vielleicht ein anderer Name.
events-deck-also = Du findest die Edition auch unter { $names }.
events-deck-rules = Gespielt wird nach den Regeln „{ $rules }“.
events-table-pawn = { $name } als { $pawn }
events-table-face-down = { $count } verdeckt
events-table-face-up = { $cards } offen
events-table-viewer = Du bist { $name }, und es gelten die Regeln „{ $rules }“.
events-table-spectator = Du schaust zu, und es gelten die Regeln „{ $rules }“.
events-table = Am Tisch: { $seats }.
events-no-cards = { $name } hat keine Karten.
events-hand = { $name } hat auf der Hand: { $cards }.
events-has = { $name } hat { CARD($cards, "acc") }.
events-nothing-new = Es gibt nichts Neues dazu, was { $name } hat.
events-does-not-have = { $name } hat { CARD($cards, "not") }.
events-unheld = Das hat niemand auf der Hand: { $cards }.
events-suggested = { $name } hat { $cards } verdächtigt; { $answers }.
events-asked = { $name } hat nach { $cards } gefragt; { $answers }.
events-right = richtig
events-wrong = falsch
events-all-wrong = bei jeder Karte falsch
events-partly-wrong = falsch, bis auf { CARD($cards, "acc") }
events-accused = { $name } hat Anklage erhoben: { $cards }. Das war { $outcome }.
events-peeked = { $name } hat eine der Karten gesehen, die { $holder } hat.
events-out = { $name } ist ausgeschieden.
events-moved = { $name } steht jetzt hier: { $place }.
events-seen-by-all = { CARD($cards, "acc") } (von allen gesehen)
events-seen-by = { CARD($cards, "acc") } (von { $names } gesehen)
events-missed =
    ({ $category ->
        [suspect] Person
        [weapon] Waffe
        [room] Raum
        [item] Gegenstand
        [location] Ort
        [planet] Planet
        [ship] Schiff
       *[other] { $category }
    } verpasst)
events-nobody-showed = niemand konnte eine Karte zeigen
events-passed =
    { $names } { $count ->
        [one] hat
       *[other] haben
    } gepasst
events-showed-unseen =
    { $names } { $count ->
        [one] hat
       *[other] haben je
    } eine Karte gezeigt
events-showed = { $name } hat { CARD($card, "acc") } gezeigt
events-unheard = die Antwort von { $name } war nicht zu hören
events-exempt = niemand durfte { CARD($cards, "acc") } zeigen
events-doubtful = die Antwort von { $names } ist unsicher
events-confirmed =
    { $names } { $count ->
        [one] hat
       *[other] haben
    } noch einmal nachgesehen
events-edition =
    { $key ->
        [box-classic] Klassisches Clue (Nordamerika): Mrs. White, Knife
        [box-cluedo] Klassisches Cluedo (Großbritannien): Dagger, Spanner
        [box-2016] Clue von 2016: Dr. Orchid
        [box-2023] Clue von 2023: Chef White, Mayor Green
        [box-master-detective] Clue Master Detective: zehn Personen
        [box-harry-potter] Harry Potter: Malfoy Manor, Gringotts
        [box-2008] Discover the Secrets, 2008: Spa, Dumbbell
        [box-2011] Clue von 2011 bis 2015: Garage, Bathroom
        [box-hogwarts] Harry Potter in Hogwarts: Great Hall, Owlery
        [box-star-wars] Star Wars: Planeten und Schiffe
        [box-simpsons] Die Simpsons: Kwik-E-Mart
        [box-french] Klassisches Cluedo auf Französisch: Mademoiselle Rose
        [box-german] Klassisches Cluedo auf Deutsch: Oberst von Gatow
        [box-spanish] Klassisches Cluedo auf Spanisch: Señorita Amapola
        [box-italian] Klassisches Cluedo auf Italienisch: Signora Pavone
        [box-dutch] Klassisches Cluedo auf Niederländisch: Professor Pimpel
        [box-detetive] Detetive (Brasilien): Coronel Mostarda
        [box-detetive-2008] Detetive seit 2008 (Brasilien): Sargento Bigode
       *[other] { $name }
    }
