### The rules of a box and of a house.

rules-how-to-change = So änderst du eine: house accuse from a room. Ein - statt des Werts nimmt die Änderung zurück.
rules-stand-in = Die Felder dieser Edition sind nicht bekannt, deshalb werden die Schritte auf dem klassischen Spielplan gezählt.
rules-centre = Mitte
rules-look-when-unrefuted = Wenn dir niemand eine Karte zeigen kann, darfst du dir eine davon ansehen.
rules-look-in-rooms = Geh in die Räume, in denen sie liegen, und sieh sie dir an.
rules-look-in-centre =
    Geh { $centre ->
        [Mitte] in die Mitte
       *[other] { CARD($centre, "into") }
    } und sieh sie dir an.
rules-look-somehow = Sieh sie dir an, wie es eure Spielanleitung erlaubt. Bleiben sie bei euch verdeckt, stell die Hausregel "look" auf "never".
rules-accuse-in-a-room = Für eine Anklage musst du in einem Raum sein.
rules-accuse-in-centre =
    Für eine Anklage musst du { $centre ->
        [Mitte] in der Mitte
       *[other] { CARD($centre, "in") }
    } sein.
rules-lay-down = { $cards } verdeckt
rules-lay-up = { $cards } offen
rules-aside = Bei dieser Spielerzahl legt ihr laut Regeln { $piles } aus.
rules-as-stand-in = { $word }, als Ersatz
rules-own-map = dein eigener Spielplan
rules-from-tables = laut Regeltabellen
rules-switch =
    { $rule }: { $is_house_rule ->
        [yes] { $value }, als Hausregel
       *[no] { $value }
    } ({ $choices })
rules-house = Es gelten Hausregeln. { $rules }
rules-house-rule = { $rule }: { $value }.

## What the built-in turn table says.

rules-says-no-board = In diesem Spiel gibt es keinen Spielplan.
rules-says-choose-first = Wähle zuerst, wohin du gehst.
rules-says-roll-first = Du musst zuerst würfeln.
rules-says-moved-already = Du hast deine Figur in diesem Zug schon bewegt.
rules-says-no-passage = Hier gibt es keinen Geheimgang.
rules-says-not-in-a-room = Für einen Verdacht musst du in einem Raum sein.
rules-says-cellar-has-no-card = Der Keller hat keine Karte, deshalb kannst du hier keinen Verdacht äußern.
rules-says-guess-in-cellar = Raten kannst du nur im Keller.
rules-says-suggest-first = Äußere zuerst deinen Verdacht.
rules-says-suggested-already = Du hast in diesem Zug schon einen Verdacht geäußert.
rules-says-leave-first = Du musst diesen Raum erst verlassen, bevor du hier einen Verdacht äußern darfst.
rules-says-no-turn-to-pass = Du spielst allein, also gibt es keinen Zug abzugeben.
