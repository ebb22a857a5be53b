### What web/src/together says.

together-cover = Verberg mijn kaarten
together-seats = Laat de computer voor iemand invallen
together-show-table = Toon de tafel op een groot scherm
together-other-code = Typ een andere code
together-pass-to = Geef de telefoon aan { $name }
together-free-seat = Maak de plaats vrij
together-who-plays = Wie speelt op plaats { $number }
together-away = niet verbonden
together-person = Een mens
together-type-the-code = Typ de zes letters van de tafel.
together-code-field = Heeft iemand een tafel geopend? Typ dan de code.
together-join = Doe mee
together-any-suspect = Maakt niet uit
together-name-of = De naam van speler { $number }
together-suspect-of = De verdachte van speler { $number }
together-help-of = De hulp voor speler { $number }
together-seat = Speler { $number }
together-own-phones = Eigen telefoons
together-own-phones-about = De anderen doen mee met een code.
together-one-phone = Eén telefoon
together-one-phone-about = Die geven jullie door.
together-needs-server = Hier geven jullie één telefoon door. Wil je op je eigen telefoon spelen, start dan clue serve --lan op een computer.
together-or-open = Of open een tafel
together-which-phones = Waarop spelen jullie?
together-players = Hoeveel spelers in totaal?
together-open = Open de tafel
together-most-help = Hoeveel hulp mag iemand hoogstens krijgen?
together-local-only = Alleen deze computer kan bij de tafel. Wil je telefoons laten meedoen, stop dan clue serve en start het opnieuw als clue serve --lan. De tafel blijft gewoon bestaan.
together-qr = De link als QR-code
together-how-to-join = Scan het plaatje met de camera van een telefoon. Of open { $page }, tik op Speel samen en typ deze letters.
together-move-seat = Ga verder op een ander apparaat
together-move-seat-about = Open dit op je andere apparaat. Houd het voor jezelf: wie dit heeft, kan je kaarten zien en je zetten doen.
together-i-am = Ik ben { $name }
together-look-at-own = Iemand anders wil de eigen kaarten zien
together-play-too = Speel je mee op dit apparaat?
together-your-name = Hoe heet je?
together-or-watch = Iedereen ziet hoeveel hulp je krijgt. Een scherm dat niet meespeelt, laat de tafel aan iedereen zien, zonder de kaarten van de spelers.
together-seats-left =
    Het spel begint zodra er nog { $count ->
        [one] één speler meedoet
       *[other] { $count } spelers meedoen
    }.
together-name-first = Typ eerst je naam.
together-table = Tafel { $code }
together-take-seat = Schuif aan
together-lost = De verbinding is weg. Zodra die terug is, gaat het spel vanzelf verder.
