### What web/src/keeping says.

keeping-not-utf8 = Regel { $line } is geen UTF-8. Open het bestand in je editor en sla het op als UTF-8.
keeping-selected = De tekst is geselecteerd. Je kunt die nu kopiëren.
keeping-copied = Het is gekopieerd.
keeping-later-backup = Deze back-up komt van een nieuwere versie van de pagina. Er is niets teruggezet.
keeping-damaged-backup = Deze back-up is beschadigd of onvolledig. Er is niets teruggezet.
keeping-nothing-new = Alles uit deze back-up staat hier al.
keeping-restored =
    Teruggezet uit de back-up: { $games ->
        [one] { $games } spel
       *[other] { $games } spellen
    }, { $decks ->
        [one] { $decks } kaartenset
       *[other] { $decks } kaartensets
    } en { $groups ->
        [one] { $groups } groep
       *[other] { $groups } groepen
    }.
keeping-already-here = Dit spel stond hier al.
keeping-too-large = Dit bestand is groter dan de limiet van { $most } MiB.
keeping-open-file = Open een bestand
keeping-install-title = Zet Cluedo op je beginscherm
keeping-install-why = Safari wist je spellen als je hier zeven dagen niet komt. Op het beginscherm blijven ze bewaard.
keeping-install-copy = Kopieer de spellen die je hier hebt met de knop hieronder.
keeping-install-share = Tik in Safari op de deelknop, en dan op Zet op beginscherm.
keeping-install-open = Open Cluedo met het nieuwe icoon.
keeping-install-paste = Tik daar op Haal mijn spellen uit Safari.
keeping-my-games = Mijn spellen
keeping-stay = Blijf in Safari
keeping-copy-games = Kopieer mijn spellen
keeping-bring-games = Haal mijn spellen uit Safari
keeping-paste-how = Open Cluedo in Safari en tik op Je spellen, dan op Zet Cluedo op je beginscherm en dan op Kopieer mijn spellen. Plak ze daarna hier.
keeping-paste-here = Plak hier
keeping-back-up = Back-up van alles
keeping-at-risk =
    { $count ->
        [one] Een uitgespeeld spel staat
       *[other] { $count } uitgespeelde spellen staan
    } alleen in deze browser, en die kan zijn gegevens ooit wissen.
keeping-not-now = Niet nu
keeping-not-a-game = Dit bestand is niet te openen als spel of back-up van Cluedo. { $cause }
keeping-work-restored = Je werk in het leslokaal is terug.
