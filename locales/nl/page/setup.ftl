### What web/src/setup says.

setup-kind = Soort { $number }
setup-remove-kind = { $name } met alle kaarten verwijderen?
setup-cards-of = De kaarten van { $title }
setup-are-suspects = Dit zijn verdachten
setup-are-rooms = Dit zijn kamers
setup-forget-deck-question = De kaartenset { $name } vergeten? Bestaande spellen houden hun kaarten.
setup-deck-name = Hoe heet de kaartenset?
setup-deck-how = Schrijf één kaart per regel, of zet er komma's of puntkomma's tussen. In de envelop zit van elke soort één kaart.
setup-add-kind = Voeg een soort toe
setup-forget-deck = Vergeet deze set
setup-discard = Weggooien
setup-discard-question = De wijzigingen in deze kaartenset weggooien?
setup-keep-deck = Bewaar de set
setup-me = Ik
setup-is-me = Ik ben { $title }
setup-move-up = Zet { $title } hoger
setup-remove = Verwijder { $title }
setup-players = Wie spelen er mee, op volgorde van beurt?
setup-add-player = Speler erbij
setup-watching = Ik kijk alleen toe
setup-renaming = Alle gebeurtenissen van { $was } gaan naar { $name }.
setup-not-known = Onbekend
setup-pawn = Pion
setup-size = Kaarten
setup-habit = Gewoonte
setup-details-about = Je hoeft hier niets in te vullen. Pionnen helpen bij de route, en gewoontes bij het advies.
setup-group-name = Hoe heet deze groep?
setup-forget-group-question = De groep { $name } vergeten?
setup-seat-group = Welke groep speelt er?
setup-keep-group = Bewaar deze spelers als groep
setup-forget-group = Vergeet deze groep
setup-misfit =
    De hand van { $name } telt { $count ->
        [one] { $count } kaart
       *[other] { $count } kaarten
    }. Pas die aan de handgrootte aan.
setup-player = Speler { $number }
setup-not-a-count = "{ $text }" is geen geheel aantal kaarten.
setup-who-am-i = Tik op Ik naast je naam, of geef aan dat je alleen toekijkt.
setup-own-deck = Een eigen kaartenset
setup-edition = Met welke editie speel je?
setup-edit-cards = Wijzig de kaarten
setup-hand = Welke kaarten heeft { $name }? Het aantal moet bij de handgrootte passen.
setup-own-map = Mijn eigen plattegrond
setup-as-in-the-box = Zoals in de doos: { $usual }
setup-rules = Regels
setup-face-down = Hoeveel kaarten liggen er gedekt?
setup-face-up = Welke kaarten liggen er open?
setup-house-rules = Huisregels
setup-marking = Wie vult het schema in?
setup-marking-solver = De pagina
setup-marking-solver-about = Die markeert alles wat bewezen is, en geeft advies.
setup-marking-me = Ikzelf
setup-marking-me-about = De pagina kijkt mijn schema na als ik dat vraag.
setup-details = Pionnen, handgroottes en gewoontes
setup-spare = Regels en overgebleven kaarten
setup-groups = Groepen waarmee je vaak speelt
setup-save = Spelopzet opslaan
setup-start = Begin het spel
setup-title = De spelopzet
setup-my-deck = Mijn kaartenset
setup-deck-needs-name = Geef de kaartenset een naam.
setup-deck-name-taken = Je hebt al een kaartenset die { $name } heet.
setup-deck-needs-rooms = Geef aan welke soort kaarten de kamers zijn.
setup-deck-roles = De kamers en de verdachten kunnen niet dezelfde soort zijn.
setup-edition-about = Met onder meer { $about }.
