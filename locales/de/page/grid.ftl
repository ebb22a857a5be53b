### What web/src/grid says.

grid-rests-on = Die Ereignisse, auf denen das beruht
grid-box =
    { $card }, { $name }: { $mark ->
        [yes] hat die Karte
        [no] hat die Karte nicht
       *[maybe] { $chance }
    }
grid-open = offen
grid-face-up = Liegt offen
grid-card = Karte
grid-cards-held = Kartenzahl
grid-all-odds = Chancen in allen Kästchen zeigen
grid-pencil-key = Tippe auf ein Kästchen, um etwas zu notieren, und noch einmal, um es auszuradieren. Karten, die du gesehen hast, sind schon eingetragen.
grid-key = Ein Haken heißt „hat“, ein Kreuz „hat nicht“, und beides ist bewiesen. Eine Zahl ist die Chance in Prozent, und die erste Spalte ist der Umschlag. Neues ist hervorgehoben. Tippe auf ein Kästchen, um den Grund zu sehen.
grid-pencil = Was du beim Antippen notierst
grid-pencil-no = Hat nicht
grid-pencil-yes = Hat
grid-check = Notizen prüfen
grid-marks = Deine Notizen
grid-hint = Tipp holen
