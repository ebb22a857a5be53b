### The set-up, the boxes and the events.

events-note = Note:{ " " }
events-envelope = Envelope
events-face-down = Face down
events-face-up = Face up
events-deck-sure = Three sources, or the publisher and one more, agree on the list.
events-deck-fair = Two sources agree on the list.
events-deck-reported = The list is from secondary sources.
events-deck-unsure = Your box may have another name for { $cards }.
events-deck-also = Also found as { $names }.
events-deck-rules = It plays under { $rules } rules.
events-table-pawn = { $name } as { $pawn }
events-table-face-down = { $count } face down
events-table-face-up = { $cards } face up
events-table-viewer = You are { $name }, and the rules are { $rules }.
events-table-spectator = You are watching, and the rules are { $rules }.
events-table = At the table: { $seats }.
events-no-cards = { $name } has no cards.
events-hand = { $name }'s hand is { $cards }.
events-has = { $name } has { $cards }.
events-nothing-new = Nothing new about { $name }.
events-does-not-have = { $name } does not have { $cards }.
events-unheld = No player has { $cards }.
events-suggested = { $name } suggested { $cards }: { $answers }.
events-asked = { $name } asked about { $cards }: { $answers }.
events-right = right
events-wrong = wrong
events-all-wrong = wrong in every card
events-partly-wrong = wrong, but for { $cards }
events-accused = { $name } accused { $cards }: { $outcome }.
events-peeked = { $name } saw one of { $holder }'s cards.
events-out = { $name } is out.
events-moved = { $name } moved to { $place }.
events-seen-by-all = { $cards }, seen by all
events-seen-by = { $cards }, seen by { $names }
events-missed = ({ $category } missed)
events-nobody-showed = nobody could show a card
# Also given: $count, of the names.
events-passed = { $names } passed
# Also given: $count, of the names.
events-showed-unseen = { $names } showed a card
events-showed = { $name } showed { $card }
events-unheard = { $name }'s answer was not heard
events-exempt = { $cards } could not be shown
events-doubtful = the answer of { $names } is in doubt
# Also given: $count, of the names.
events-confirmed = { $names } looked again
events-edition =
    { $key ->
        [box-classic] Classic Clue (North America): Mrs. White, the Knife
        [box-cluedo] Classic Cluedo (Britain): the Dagger, the Spanner
        [box-2016] Clue of 2016: Dr. Orchid
        [box-2023] Clue of 2023: Chef White, Mayor Green
        [box-master-detective] Clue Master Detective: ten suspects
        [box-harry-potter] Harry Potter: Malfoy Manor, Gringotts
        [box-2008] Discover the Secrets, 2008: the Spa, the Dumbbell
        [box-2011] Clue of 2011 to 2015: the Garage, the Bathroom
        [box-hogwarts] Harry Potter at Hogwarts: the Great Hall, the Owlery
        [box-star-wars] Star Wars: planets and ships
        [box-simpsons] The Simpsons: the Kwik-E-Mart
        [box-french] Classic Cluedo in French: Mademoiselle Rose
        [box-german] Classic Cluedo in German: Oberst von Gatow
        [box-spanish] Classic Cluedo in Spanish: Señorita Amapola
        [box-italian] Classic Cluedo in Italian: Signora Pavone
        [box-dutch] Classic Cluedo in Dutch: Professor Pimpel
        [box-detetive] Detetive (Brazil): Coronel Mostarda
        [box-detetive-2008] Detetive since 2008 (Brazil): Sargento Bigode
       *[other] { $name }
    }
