### What the library says only to the page.

page-enter-hand = Mijn kaarten invoeren
page-enter-suggestion = { $name } verdenkt
page-setup-changed = De spelopzet is gewijzigd.
page-event-changed = Gewijzigd: { $event }
page-classic = Klassiek
page-classic-about = Gooi de dobbelstenen en loop over het bord.
page-speed = Snel
page-speed-about = Noem elke kamer die je wilt, zonder bord.
page-all-show = Iedereen toont
page-all-show-about = Iedereen die kan, laat een kaart zien.
page-cellar = Kelder
page-cellar-about = Los het alleen op, in drie keer raden.
page-open-chance = Dat is zo in { $chance } van de mogelijke verdelingen.
page-proven = Dit is bewezen.
page-undone = Ongedaan gemaakt: { $change }
page-redone = Opnieuw gedaan: { $change }
page-habit =
    { $habit ->
        [bluffs] Bluft
        [never-bluffs] Bluft nooit
        [repeats] Herhaalt kaarten
        [forgets] Vergeet kaarten
        [deduces] Mist niets
       *[careless] Is slordig
    }
page-house-rule =
    { $rule ->
        [dice] Aantal dobbelstenen
        [look] Gedekte kaarten bekijken
        [leftovers] Kaarten die overblijven
        [suggest-again] Opnieuw verdenken in dezelfde kamer
        [accuse-from] Waar je mag beschuldigen
        [last-player-left] De laatst overgebleven speler
       *[board] Het bord
    }
page-house-value =
    { $key ->
        [never] nooit
        [when-unrefuted] als niemand iets kon laten zien
        [in-rooms] in de kamers
        [in-the-centre] in het midden
        [dealt] uitgedeeld
        [face-up] open
        [face-down] gedekt
        [if-called] als een verdenking je daarheen bracht
        [yes] altijd
        [anywhere] overal
        [a-room] in een kamer
        [the-centre] in het midden
        [wins] wint
        [plays-on] speelt door
        [classic] klassiek
        [steps] klassiek, zonder vakjes
        [unknown] onbekend
        [none] geen
       *[other] { $word }
    }
page-put-back = Teruggezet: { $event }
