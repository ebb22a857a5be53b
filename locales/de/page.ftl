### What the library says only to the page.

page-enter-hand = Karten eintragen
page-enter-suggestion = { $name } verdächtigt
page-setup-changed = Der Spielaufbau wurde geändert.
page-event-changed = Geändert: { $event }
page-classic = Klassisch
page-classic-about = Würfle und zieh über den Spielplan.
page-speed = Schnell
page-speed-about = Ohne Spielplan: Nenne jeden Raum, den du willst.
page-all-show = Alle zeigen
page-all-show-about = Alle, die können, zeigen eine Karte.
page-cellar = Keller
page-cellar-about = Löse den Fall allein, in drei Versuchen.
page-open-chance = Das trifft in { $chance } der möglichen Verteilungen zu.
page-proven = Das ist bewiesen.
page-undone = Rückgängig gemacht: { $change }
page-redone = Wiederholt: { $change }
# These are also put into lower case, so they have no nouns.
page-habit =
    { $habit ->
        [bluffs] Blufft
        [never-bluffs] Blufft nie
        [repeats] Wiederholt sich
        [forgets] Ist vergesslich
        [deduces] Übersieht nichts
       *[careless] Fragt wahllos
    }
page-house-rule =
    { $rule ->
        [dice] Zahl der Würfel
        [look] Verdeckte Karten ansehen
        [leftovers] Übrige Karten
        [suggest-again] Neuer Verdacht im selben Raum
        [accuse-from] Wo man anklagen darf
        [last-player-left] Wer allein übrig bleibt
       *[board] Spielplan
    }
page-house-value =
    { $key ->
        [never] nie
        [when-unrefuted] wenn niemand zeigen konnte
        [in-rooms] in den Räumen
        [in-the-centre] in der Mitte
        [dealt] werden ausgeteilt
        [face-up] liegen offen
        [face-down] liegen verdeckt
        [if-called] wenn ein Verdacht dich dorthin geholt hat
        [yes] immer
        [anywhere] überall
        [a-room] in einem Raum
        [the-centre] in der Mitte
        [wins] gewinnt
        [plays-on] spielt weiter
        [classic] klassisch
        [steps] klassisch, ohne Felder
        [unknown] unbekannt
        [none] keiner
       *[other] { $word }
    }
page-put-back = Zurückgeholt: { $event }
