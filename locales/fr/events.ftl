### The set-up, the boxes and the events.

events-note = Note :{ " " }
events-envelope = Enveloppe
events-face-down = Face cachée
events-face-up = Face visible
events-deck-sure = Trois sources, ou l'éditeur et une autre source, donnent la même liste.
events-deck-fair = Deux sources donnent la même liste.
events-deck-reported = La liste vient de sources indirectes.
events-deck-unsure = Votre boîte a peut-être un autre nom pour { CARD($cards, "the") }.
events-deck-also = On la trouve aussi sous le nom { $names }.
events-deck-rules = Cette édition se joue avec les règles « { $rules } ».
events-table-pawn = { $name } avec le pion { $pawn }
events-table-face-down =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } face cachée
events-table-face-up = { CARD($cards, "the") } face visible
events-table-viewer = Vous êtes { $name }, et on joue avec les règles « { $rules } ».
events-table-spectator = Vous regardez la partie, qui se joue avec les règles « { $rules } ».
events-table = À la table : { $seats }.
events-no-cards = { $name } n'a aucune carte.
events-hand = { $name } a en main { CARD($cards, "the") }.
events-has = { $name } a { CARD($cards, "the") }.
events-nothing-new = Rien de nouveau sur { $name }.
events-does-not-have = { $name } n'a pas { CARD($cards, "the") }.
events-unheld = Aucun joueur n'a { CARD($cards, "the") }.
events-suggested = { $name } a fait une hypothèse ({ $cards }) : { $answers }.
events-asked = { $name } a posé une question ({ $cards }) : { $answers }.
events-right = c'était juste
events-wrong = c'était faux
events-all-wrong = tout était faux
events-partly-wrong = c'était faux, sauf pour { CARD($cards, "the") }
events-accused = { $name } a porté une accusation ({ $cards }) : { $outcome }.
events-peeked = { $name } a vu une des cartes détenues par { $holder }.
events-out = { $name } est hors jeu.
events-moved = { $name } a déplacé son pion : { $place }.
events-seen-by-all = { CARD($cards, "the") } (vu par tous)
events-seen-by = { CARD($cards, "the") } (vu par { $names })
events-missed =
    { $category ->
        [suspect] suspect non noté
        [weapon] arme non notée
        [room] pièce non notée
        [item] objet non noté
        [location] lieu non noté
        [planet] planète non notée
        [ship] vaisseau non noté
       *[other] carte { $category } non notée
    }
events-nobody-showed = personne n'a pu montrer de carte
events-passed =
    { $names } { $count ->
        [one] a
       *[other] ont
    } passé
events-showed-unseen =
    { $names } { $count ->
        [one] a
       *[other] ont
    } montré une carte
events-showed = { $name } a montré { CARD($card, "the") }
events-unheard = on n'a pas entendu { $name } répondre
events-exempt = on ne pouvait pas montrer { CARD($cards, "the") }
events-doubtful = réponse incertaine pour { $names }
events-confirmed =
    { $names } { $count ->
        [one] a
       *[other] ont
    } revérifié
events-edition =
    { $key ->
        [box-classic] Clue classique (Amérique du Nord) : Mrs. White, Knife
        [box-cluedo] Cluedo classique (Royaume-Uni) : Dagger, Spanner
        [box-2016] Clue de 2016 : Dr. Orchid
        [box-2023] Clue de 2023 : Chef White, Mayor Green
        [box-master-detective] Clue Master Detective : dix suspects
        [box-harry-potter] Harry Potter : Malfoy Manor, Gringotts
        [box-2008] Discover the Secrets, 2008 : Spa, Dumbbell
        [box-2011] Clue de 2011 à 2015 : Garage, Bathroom
        [box-hogwarts] Harry Potter à Poudlard : Great Hall, Owlery
        [box-star-wars] Star Wars : des planètes et des vaisseaux
        [box-simpsons] Les Simpson : le Kwik-E-Mart
        [box-french] Cluedo classique en français : Mademoiselle Rose
        [box-german] Cluedo classique en allemand : Oberst von Gatow
        [box-spanish] Cluedo classique en espagnol : Señorita Amapola
        [box-italian] Cluedo classique en italien : Signora Pavone
        [box-dutch] Cluedo classique en néerlandais : Professor Pimpel
        [box-detetive] Detetive (Brésil) : Coronel Mostarda
        [box-detetive-2008] Detetive depuis 2008 (Brésil) : Sargento Bigode
       *[other] { $name }
    }
