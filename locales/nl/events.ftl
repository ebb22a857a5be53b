### The set-up, the boxes and the events.

events-note = Notitie:{ " " }
events-envelope = Envelop
events-face-down = Gedekt
events-face-up = Open
events-deck-sure = Drie bronnen, of de uitgever en nog een bron, geven dezelfde lijst.
events-deck-fair = Twee bronnen geven dezelfde lijst.
events-deck-reported = De lijst komt uit de tweede hand.
events-deck-unsure = In jouw doos staat misschien een andere naam voor { CARD($cards, "the") }.
events-deck-also = Ook te vinden als { $names }.
events-deck-rules = Je speelt deze editie in de variant { $rules }.
events-table-pawn = { $name } als { $pawn }
events-table-face-down = { $count } gedekt
events-table-face-up = { $cards } open op tafel
events-table-viewer = Jij bent { $name }, en de variant is { $rules }.
events-table-spectator = Jij kijkt toe, en de variant is { $rules }.
events-table = Aan tafel: { $seats }.
events-no-cards = { $name } heeft geen kaarten.
events-hand = { $name } heeft deze kaarten: { $cards }.
events-has = { $name } heeft { CARD($cards, "the") }.
events-nothing-new = Er is niets nieuws over { $name }.
events-does-not-have = { $name } heeft geen { $cards }.
events-unheld = Geen enkele speler heeft { CARD($cards, "the") }.
events-suggested = { $name } verdacht { $cards }: { $answers }.
events-asked = { $name } vroeg naar { $cards }: { $answers }.
events-right = goed
events-wrong = fout
events-all-wrong = alle kaarten fout
events-partly-wrong = fout, op { CARD($cards, "the") } na
events-accused = { $name } beschuldigde { $cards }: { $outcome }.
events-peeked = { $name } zag een kaart van { $holder }.
events-out = { $name } is af.
events-moved = { $name } ging naar { CARD($place, "the") }.
events-seen-by-all = { $cards }, gezien door iedereen
events-seen-by = { $cards }, gezien door { $names }
events-missed =
    ({ $category ->
        [suspect] verdachte
        [weapon] wapen
        [room] kamer
        [item] voorwerp
        [location] locatie
        [planet] planeet
        [ship] schip
       *[other] { $category }
    } gemist)
events-nobody-showed = niemand kon een kaart laten zien
events-passed =
    { $names } { $count ->
        [one] paste
       *[other] pasten
    }
events-showed-unseen =
    { $names } { $count ->
        [one] liet
       *[other] lieten
    } een kaart zien
events-showed = { $name } liet { CARD($card, "the") } zien
events-unheard = het antwoord van { $name } is niet gehoord
events-exempt = niemand mocht { CARD($cards, "the") } laten zien
events-doubtful = twijfel over het antwoord van { $names }
events-confirmed =
    { $names } { $count ->
        [one] keek
       *[other] keken
    } nog eens
events-edition =
    { $key ->
        [box-classic] Klassiek Clue (Noord-Amerika): Mrs. White en Knife
        [box-cluedo] Klassiek Cluedo (Brits): Dagger en Spanner
        [box-2016] Clue uit 2016: Dr. Orchid
        [box-2023] Clue uit 2023: Chef White en Mayor Green
        [box-master-detective] Clue Master Detective: tien verdachten
        [box-harry-potter] Harry Potter: Malfoy Manor en Gringotts
        [box-2008] Discover the Secrets, 2008: Spa en Dumbbell
        [box-2011] Clue van 2011 tot 2015: Garage en Bathroom
        [box-hogwarts] Harry Potter op Zweinstein: Great Hall en Owlery
        [box-star-wars] Star Wars: planeten en schepen
        [box-simpsons] The Simpsons: de Kwik-E-Mart
        [box-french] Klassiek Cluedo in het Frans: Mademoiselle Rose
        [box-german] Klassiek Cluedo in het Duits: Oberst von Gatow
        [box-spanish] Klassiek Cluedo in het Spaans: Señorita Amapola
        [box-italian] Klassiek Cluedo in het Italiaans: Signora Pavone
        [box-dutch] Klassiek Cluedo in het Nederlands: Professor Pimpel
        [box-detetive] Detetive (Brazilië): Coronel Mostarda
        [box-detetive-2008] Detetive sinds 2008 (Brazilië): Sargento Bigode
       *[other] { $name }
    }
