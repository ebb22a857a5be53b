### The set-up, the boxes and the events.

events-note = Nota:{ " " }
events-envelope = Sobre
events-face-down = Boca abajo
events-face-up = Boca arriba
events-deck-sure = En la lista coinciden tres fuentes, o el fabricante y otra más.
events-deck-fair = En la lista coinciden dos fuentes.
events-deck-reported = La lista procede de fuentes secundarias.
events-deck-unsure = Puede que tu caja use otro nombre para { CARD($cards, "the") }.
events-deck-also = También se encuentra como { $names }.
events-deck-rules = Se juega con las reglas "{ $rules }".
events-table-pawn = { $name } como { $pawn }
events-table-face-down = { $count } boca abajo
events-table-face-up = { $cards } boca arriba
events-table-viewer = Tú eres { $name }, y se juega con las reglas "{ $rules }".
events-table-spectator = Tú solo miras, y se juega con las reglas "{ $rules }".
events-table = En la mesa: { $seats }.
events-no-cards = { $name } no tiene cartas.
events-hand = La mano de { $name }: { $cards }.
events-has = { $name } tiene { CARD($cards, "object") }.
events-nothing-new = No hay nada nuevo de lo que tiene { $name }.
events-does-not-have = { $name } no tiene { CARD($cards, "object") }.
events-unheld = Ningún jugador tiene { CARD($cards, "object") }.
events-suggested = { $name } sugiere { $cards }: { $answers }.
events-asked = { $name } pregunta por { $cards }: { $answers }.
events-right = acierta
events-wrong = falla
events-all-wrong = falla en todas las cartas
events-partly-wrong = falla, aunque acierta con { CARD($cards, "the") }
events-accused = { $name } acusa ({ $cards }) y { $outcome }.
events-peeked = { $name } ve una de las cartas que tiene { $holder }.
events-out = { $name } queda fuera de la partida.
events-moved = { $name } va hasta { CARD($place, "the") }.
events-seen-by-all = { CARD($cards, "the") } (a la vista de todos)
events-seen-by = { CARD($cards, "the") } (a la vista de { $names })
events-missed =
    ({ $category ->
        [suspect] sospechoso
        [weapon] arma
        [room] habitación
        [item] objeto
        [location] lugar
        [planet] planeta
        [ship] nave
       *[other] { $category }
    } sin oír)
events-nobody-showed = nadie puede enseñar carta
events-passed =
    { $names } { $count ->
        [one] pasa
       *[other] pasan
    }
events-showed-unseen =
    { $names } { $count ->
        [one] enseña una carta
       *[other] enseñan carta
    }
events-showed = { $name } enseña { CARD($card, "the") }
events-unheard = no se oye la respuesta de { $name }
events-exempt = no se permite enseñar { CARD($cards, "the") }
events-doubtful = hay dudas sobre la respuesta de { $names }
events-confirmed =
    { $names } { $count ->
        [one] ha vuelto a mirar
       *[other] han vuelto a mirar
    }
events-edition =
    { $key ->
        [box-classic] Clue clásico (Norteamérica): Mrs. White, Knife
        [box-cluedo] Cluedo clásico (Reino Unido): Dagger, Spanner
        [box-2016] Clue de 2016: Dr. Orchid
        [box-2023] Clue de 2023: Chef White, Mayor Green
        [box-master-detective] Clue Master Detective: diez sospechosos
        [box-harry-potter] Harry Potter: Malfoy Manor, Gringotts
        [box-2008] Discover the Secrets, de 2008: Spa, Dumbbell
        [box-2011] Clue de 2011 a 2015: Garage, Bathroom
        [box-hogwarts] Harry Potter en Hogwarts: Great Hall, Owlery
        [box-star-wars] Star Wars: planetas y naves
        [box-simpsons] Los Simpson: Kwik-E-Mart
        [box-french] Cluedo clásico en francés: Mademoiselle Rose
        [box-german] Cluedo clásico en alemán: Oberst von Gatow
        [box-spanish] Cluedo clásico en español: Señorita Amapola
        [box-italian] Cluedo clásico en italiano: Signora Pavone
        [box-dutch] Cluedo clásico en neerlandés: Professor Pimpel
        [box-detetive] Detetive (Brasil): Coronel Mostarda
        [box-detetive-2008] Detetive desde 2008 (Brasil): Sargento Bigode
       *[other] { $name }
    }
