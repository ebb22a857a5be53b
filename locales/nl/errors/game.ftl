### Faults of set-ups, events, commands and moves.

game-error-undealt =
    { $audience ->
        [file] "undealt" is { $count }
       *[other] { $count ->
            [one] er zou { $count } kaart gedekt liggen
           *[other] er zouden { $count } kaarten gedekt liggen
        }
    }
game-error-not-classic = de editie { $name } heeft niet de klassieke kaarten
game-error-no-categories = een editie heeft minstens één soort kaarten nodig
game-error-empty-category = de soort { $name } heeft geen kaarten
game-error-unclear-roles = een kaartenset met rollen heeft één soort met "rooms" nodig, en hoogstens één met "suspects"
game-error-no-players = een spel heeft minstens één speler nodig
game-error-reserved-name-on-page = een speler kan niet { $name } heten, want dat is een plek voor kaarten
game-error-reserved-name = een speler kan niet { $name } heten: "{ $key }" is een plek voor kaarten
game-error-too-few-hidden =
    de soort { $category } heeft buiten de open kaarten { $hidden }, maar { $needed ->
        [1] de envelop heeft
       *[other] de envelop en de spelers hebben
    } er { $needed } nodig
game-error-hand-is-one-of-each = de handgrootte van { $player } is { $given }, maar met deze regels heeft een hand { $size } kaarten
game-error-undealt-is-fixed = { $undealt }, maar met deze regels houd je er bij het delen { $rest } over
game-error-too-many-undealt = { $undealt }, maar je hebt er maar { $hidden } om te delen
game-error-sizes-too-large = de handgroottes zijn samen { $given }, maar er worden { $dealt } kaarten gedeeld
game-error-sizes-too-small =
    de handgroottes zijn samen { $given }, maar er worden { $dealt } kaarten gedeeld; { $audience ->
        [file] zet de rest onder "face_up" of "undealt"
        [prompt] de rest zijn overgebleven kaarten (spare)
       *[page] voer de rest in bij Regels en overgebleven kaarten
    }
game-error-too-few-characters = deze kaartenset heeft te weinig personages voor een spel in de variant { $rules }
game-error-table-size = de variant { $rules } is met deze editie voor { $sizes } spelers, niet voor { $players }
game-error-deck-too-small = deze kaartenset is te klein voor de variant { $rules }
game-error-one-seat-only = de variant { $rules } is voor één speler, niet voor { $seats }
game-error-no-board = de editie { $deck } heeft geen bord, want { CARD($room, "the") } staat er niet op; je kunt spelen in de variant speed of all-show, of op een eigen plattegrond
game-error-board-unknown = op een onbekend bord kun je niet spelen; geef er een plattegrond van op
game-error-needs-board = een variant met een bord
game-error-needs-centre = een plattegrond met in het midden een kamer zonder kaart
game-error-needs-other-rules = een andere variant
game-error-unplayable = een spel met "{ $rule }: { $value }" vraagt om { $needed }
game-error-not-a-pawn = { $card } is geen verdachte, en dus geen pion
game-error-two-go-first = er kan maar één speler beginnen
game-error-pawn-twice = twee spelers hebben de pion van { $card }
game-error-not-a-rate = { $text } is geen kans op een vergissing; geef een kans van 0 tot en met 0.5, zoals 0.02 of 2%
game-error-player-is-gone = hierin staat { $name }, die dan niet meer aan tafel zou zitten
game-error-dealt-by-rules = in dit spel bepalen de regels hoe er wordt gedeeld, dus je kunt geen handgroottes of overgebleven kaarten opgeven
game-error-foreign = hierin staat een kaart of een speler die niet bij dit spel hoort
game-error-not-one-of-each = je noemt { $tallies }, maar van elke soort is één kaart nodig
game-error-role-shown = getoonde
game-error-role-exempt = uitgezonderde
game-error-role-right = goede
game-error-not-named = de { $role } kaart { $card } hoort niet bij de genoemde kaarten ({ $named })
game-error-no-answer-in-file = er is geen antwoord vastgelegd: geef "refuted_by" op (een naam, of null als niemand een kaart kon laten zien) of noem de "responses"
game-error-no-answer = er is geen antwoord vastgelegd: het moet aan minstens één speler zijn gevraagd
game-error-no-cards = hier is minstens één kaart nodig
game-error-missed-and-named = de soort { $category } is gemist, maar er wordt wel een kaart van genoemd
game-error-question-misses = alleen een verdenking kan kaarten onder "missed" hebben
game-error-gave-no-answer = { $name } gaf daar geen antwoord, dus dat kan niet twijfelachtig of bevestigd zijn
game-error-doubtful-and-confirmed = het antwoord van { $name } is zowel twijfelachtig als bevestigd
game-error-peeks-at-own-hand = { $name } kan niet in de eigen kaarten spieken
game-error-not-a-spot = hier hoort een kamer, of [rij, kolom]
game-error-answered-and-unheard = er is een antwoord, dus het kan niet ook "unheard" zijn
game-error-two-kinds-of-answer = geef "refuted_by" of "responses" op, niet allebei
game-error-shown-by-nobody = { $card } staat onder "shown", maar "refuted_by" noemt niemand
game-error-nobody-in-quotes = { $text } is geen speler; als niemand een kaart kon laten zien, schrijf dan null zonder aanhalingstekens
game-error-card-without-show = "showed" is false, maar onder "card" staat wel { $card }
game-error-own-suggestion = { $name } kan de eigen verdenking niet weerleggen of beantwoorden
game-error-answers-twice = { $name } antwoordt twee keer
game-error-all-exempt = { $name } liet een kaart zien, maar alle genoemde kaarten zijn uitgezonderd
game-error-exempt-and-shown = { $card } is zowel uitgezonderd als getoond
game-error-shown-twice = twee spelers laten { CARD($card, "the") } zien
game-error-hand-size = de hand telt { $words }, maar de handgrootte van { $player } is { $size }
game-error-feedback-disagrees =
    "correct" is { $correct ->
        [yes] true
       *[no] false
    }, maar "right" noemt { $right } van de { $all } kaarten
game-error-feedback-disagrees-typed =
    de beschuldiging was { $correct ->
        [yes] goed
       *[no] fout
    }, maar had { $right } van de { $all } kaarten goed
game-error-none-named =
    geen { $category ->
        [suspect] verdachte
        [weapon] wapen
        [room] kamer
        [item] voorwerp
        [location] locatie
        [planet] planeet
        [ship] schip
       *[other] { $category }
    }
game-error-no-such-event = gebeurtenis { $number } bestaat niet: het logboek heeft er { $count }
game-error-no-such-puzzle = een puzzel heeft een niveau van 1 tot en met 4, en een geheel getal als nummer
game-error-nothing-to-undo = er is niets om ongedaan te maken
game-error-nothing-to-redo = er is niets om opnieuw te doen
game-error-no-conflict-at-prompt = er is geen tegenspraak om te herstellen; met edit en delete wijzig je eerdere gebeurtenissen
game-error-no-conflict = er is geen tegenspraak om te herstellen
game-error-too-large-to-audit = dit spel is te groot om op vergissingen te controleren
game-error-nothing-to-check-on-page = over die invoer is geen twijfel
game-error-nothing-to-check = over die invoer is geen twijfel; audit laat zien waarover wel, en dan typ je bijvoorbeeld: bevestig 5 cat
game-error-nothing-to-doubt = bij { $words } is geen antwoord meer over om aan te twijfelen; verbeter of verwijder een gebeurtenis
game-error-has-no-answers = gebeurtenis { $number } is geen verdenking of vraag, en heeft dus geen antwoorden
game-error-no-such-repair = dat is geen van de mogelijke vergissingen
game-error-needs-repair-on-page = herstel eerst de tegenspraak
game-error-needs-repair = het logboek moet eerst worden hersteld, want { $cause }
game-error-no-viewer-in-file = advies is voor een speler: zet je naam onder "me" in het logboek
game-error-no-viewer = je kijkt bij dit spel alleen toe, dus er is geen advies
game-error-show-to-self = een kaart laat je zien aan wie de verdenking uitsprak, niet aan jezelf
game-error-nothing-to-show = voor zover bekend heb je geen van die kaarten
game-error-no-board-to-measure = de routes op het bord van deze editie zijn niet bekend; noem daarom de kamers die je kunt bereiken
game-error-no-board-to-draw = dit spel heeft geen bord met vakjes om te tekenen
game-error-place-unknown =
    in het logboek staat niet waar je bent; { $audience ->
        [file] voeg --from toe met een kamer, start of RIJ,KOLOM
        [prompt] voeg een kamer, start of RIJ,KOLOM toe, bijvoorbeeld: gooi 8 from hal
       *[page] tik op het bord aan waar je staat
    }
game-error-pawn-unknown =
    je startvakje hangt af van je pion; { $audience ->
        [file] geef je speler een "pawn" in het logboek
        [prompt] noem die eerst, bijvoorbeeld: pawn pimpel
       *[page] kies die in de spelopzet
    }
game-error-no-start-square = je pion heeft op dit bord geen startvakje
game-error-no-squares = dit bord heeft geen vakjes; noem een kamer
game-error-not-on-the-board = op rij { $row }, kolom { $column } kan geen pion staan; je telt allebei vanaf 0, linksboven
game-error-square-taken = { $name } staat op rij { $row }, kolom { $column }, en twee pionnen kunnen niet op één vakje staan; is die pion al verder, voer dan eerst die zet in
game-error-truth-cannot-be = geen enkele verdeling past bij de opgegeven echte kaarten: elke hand moet compleet zijn, geen kaart mag op twee plekken zijn, en in de envelop zit van elke soort één kaart
game-error-one-card-wanted = noem één kaart
game-error-work-ran-out = de rekentijd was op voordat de eerste onmogelijke gebeurtenis was gevonden
game-error-impossible = gebeurtenis { $at } is onmogelijk: die is in tegenspraak met { $others }
game-error-game-is-over = Het spel is afgelopen.
game-error-game-has-moved-on = Het spel is sinds die keuze al verdergegaan.
game-error-must-show = Laat { CARD($cards, "the") } zien.
game-error-nobody-asked = Niemand heeft om een kaart gevraagd.
game-error-refused = Dat mag nu niet volgens de regels.
game-error-no-passage = Hier is geen geheime doorgang.
game-error-table-asks-the-impossible = De regeltabel vraagt iets wat deze actie niet kan.
game-error-no-way-from-square = Daar kun je vanaf dit vakje niet komen.
game-error-no-way-from = Daar kun je vanuit { CARD($place, "the") } niet komen.
game-error-nowhere-to-walk = Je kunt nergens heen lopen.
game-error-wrong-room = In een verdenking noem je de kamer waar je bent.
game-error-accuse-in-a-room = Je kunt alleen in een kamer beschuldigen.
game-error-accuse-in-centre = Je kunt alleen in { CARD($name, "the") } beschuldigen.
game-error-contest-size = een spel heeft 2 tot 6 spelers
game-error-reset-first = hier hoort "reset" of "done"
game-error-bot-holds-none = de computerspeler heeft geen van deze kaarten
game-error-no-such-message = dit bericht hoort niet bij het protocol
game-error-no-deal-fits = geen enkele verdeling past bij deze hand
game-error-not-a-seat = { $word } is geen plaats van 0 tot en met { $last }
game-error-not-a-card = { $word } is geen kaart
