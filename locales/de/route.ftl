### Where to go.

route-heading = Dein Weg
route-next-turn = Dein Weg im nächsten Zug
route-stop = Bleib in { $square } stehen.
route-better-passage = Falls du noch nicht gewürfelt hast, nimm lieber den Geheimgang { CARD($room, "into") }.
route-may-look = Wenn dort eine verdeckte Karte liegt, sieh sie dir an.
route-chances = So oft reicht ein Wurf (der beste Raum steht vorn): { $told }.
route-odd-throw =
    Übrigens kann man mit { $count ->
        [one] einem Würfel
       *[other] { SPELLED($count) } Würfeln
    } keine { $thrown } würfeln.
route-called = Du wurdest { CARD($room, "into") } geholt.
route-at-start = Du stehst auf deinem Startfeld.
route-on-square = Du stehst in { $square }.
route-you-are = Du bist { $place }.
route-suggest = Äußere deinen Verdacht.
route-stay = Bleib hier und äußere deinen Verdacht.
route-passage = Nimm den Geheimgang { CARD($room, "into") }.
route-roll = Würfle.
route-boxed-in = Andere Figuren versperren dir den Weg, also bleibst du stehen.
route-no-room = Mit deiner { $thrown } erreichst du keinen Raum.
route-pass-by = Du hast eine { $thrown }, aber lass { CARD($rooms, "acc") } diesmal aus.
route-enter = Geh mit deiner { $thrown } { CARD($room, "into") }.
route-stop-short = Bleib in { $square } stehen, { $goal }.
route-walk-until = Geh, bis du { $goal } stehst.
route-from-that-door = Von der Tür in { $door }: { $way }.
route-from-the-door = Von der Tür aus: { $way }.
route-up = { $steps } nach oben
route-down = { $steps } nach unten
route-left = { $steps } nach links
route-right = { $steps } nach rechts
route-how-to-place =
    { $audience ->
        [file] gib --from an
        [prompt] ergänze „from ORT“
       *[page] tippe auf dem Spielplan an, wo du stehst
    }
route-may-be-called = Falls ein Verdacht deine Figur inzwischen versetzt hat, { $how }.
route-missed-turn = Dein letzter Zug fehlt im Protokoll. Falls du gezogen bist, { $how }.
route-ways-unknown = Die Wege auf diesem Spielplan sind nicht bekannt.
route-place-outdated = Seit du { CARD($room, "in") } warst, bist du noch einmal dran gewesen. Deshalb ist nicht bekannt, wo du stehst.
route-place-unknown = Es ist nicht bekannt, wo du stehst.
route-say-place =
    { $audience ->
        [file] Gib --from mit einem Raum, start oder REIHE,SPALTE an, oder --rooms mit den erreichbaren Räumen.
        [prompt] Gib „from RAUM“, „from start“ oder „from REIHE,SPALTE“ ein oder „empfehlung“ und die erreichbaren Räume.
       *[page] Tippe auf dem Spielplan an, wo du stehst.
    }
route-say-reach =
    { $audience ->
        [file] Gib --rooms mit den erreichbaren Räumen an.
        [prompt] Gib „empfehlung“ und die erreichbaren Räume ein.
       *[page] Wähle die Räume, die du erreichen kannst.
    }
route-may-stay = Du darfst { CARD($room, "in") } einen Verdacht äußern, ohne zu ziehen.
route-type-roll = Gib dann deinen Wurf ein, zum Beispiel: wurf 8
route-type-line-and-roll = Gib dann dieselbe Zeile noch einmal ein, mit deinem Wurf dahinter.
route-type-move = So trägst du das ein: ich move { $square }
