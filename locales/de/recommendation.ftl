### What to do, and why.

recommendation-no-room = Diesmal erreichst du keinen Raum.
recommendation-nothing-to-learn = Mehr lässt sich nicht herausfinden: Kein Verdacht verrät, ob eine Karte verdeckt liegt oder im Umschlag steckt.
recommendation-title-check = Erst noch prüfen
recommendation-title-gamble = Kein Beweis, aber es lohnt sich
recommendation-title-accuse-later = Klage an, wenn du dran bist
recommendation-title-go-and-accuse = Geh hin und klage an
recommendation-title-accuse = Klage jetzt an
recommendation-title-now = Dein Zug
recommendation-title-ending = Klage noch nicht an
recommendation-title-later = Dein nächster Zug
recommendation-later = Wenn du dran bist, { $plan }
recommendation-check =
    { $asked ->
        [0] Vor der Anklage ist noch eine Sache zu prüfen.
        [1] Vor der Anklage ist noch eine zweite Sache zu prüfen, von höchstens drei.
       *[other] Vor der Anklage ist noch eine letzte Sache zu prüfen.
    }
recommendation-make-for = Mach dich auf den Weg { CARD($room, "to") }
recommendation-go-and-suggest = { $way } und verdächtige { $crime }.
recommendation-suggest = Verdächtige { $crime }.
recommendation-gamble = Riskier es und erhebe Anklage: { $cards }.
recommendation-go-and-gamble = { $way } und riskier die Anklage: { $cards }.
recommendation-go-and-accuse =
    { $way } und { $is_proven ->
        [yes] erhebe Anklage
       *[no] rate
    }: { $cards }.
recommendation-on-the-way-to-accuse =
    { $way }, um später { $is_proven ->
        [yes] Anklage zu erheben
       *[no] zu raten
    }: { $cards }.
recommendation-accuse-now = Erhebe jetzt Anklage: { $cards }.
recommendation-accuse = Erhebe Anklage: { $cards }.
recommendation-guess = Rate: { $cards }.
recommendation-look = Geh und sieh dir die verdeckten Karten an.
recommendation-end-turn = Beende deinen Zug ohne Anklage.
recommendation-way-stay = Bleib { CARD($room, "in") }
recommendation-way-passage = Nimm den Geheimgang { CARD($room, "into") }
recommendation-way-enter = Geh { CARD($room, "into") }
recommendation-way-step-out = Geh hinaus und später wieder { CARD($room, "into") }
recommendation-way-head-for = Mach dich auf den Weg { CARD($room, "to") }
recommendation-way-roll = Würfle
recommendation-way-wait = Bleib stehen
recommendation-then-accuse = erhebe Anklage: { $cards }.
recommendation-only-looks = Nur die verdeckten Karten können noch mehr verraten.
recommendation-wins = Du gewinnst { $often }.
recommendation-no-guess = Warten ist besser als Raten.
recommendation-after-the-roll = Wenn der Wurf reicht, geh { CARD($room, "into") }.
recommendation-boxed-in = Andere Figuren versperren dir den Weg.
recommendation-worth-the-walk = Das bringt mehr als jeder Raum, den du jetzt erreichst.
recommendation-way-to-learn = So kommst du dorthin, wo du am meisten erfährst.
recommendation-earns-a-look = Wenn niemand eine Karte zeigen kann, darfst du dir eine verdeckte ansehen.
recommendation-nothing-to-test = Niemand kann dir eine Karte zeigen, die noch für den Umschlag infrage kommt.
recommendation-sure-proof = Jede Antwort beweist, was im Umschlag ist.
recommendation-likely-proof = Die Antwort beweist wahrscheinlich, was im Umschlag ist.
recommendation-own-cards = Du hast { CARD($cards, "acc") } selbst, also ist jede Karte neu, die man dir zeigt.
recommendation-tests = So prüfst du, ob der Umschlag { CARD($cards, "acc") } enthält.
recommendation-proven-unless = Das ist bewiesen, falls niemandem ein Versehen passiert ist. Das Risiko dafür liegt bei { $risk }.
recommendation-proven = Das ist bewiesen.
recommendation-tries-always-win = Mit deinen übrigen Versuchen kannst du die Lösung sicher finden.
recommendation-tries-win = Wenn du deine Versuche gut nutzt, gewinnst du in { $chance } der Fälle.
recommendation-guess-is-right = Mit diesem Versuch liegst du zu { $right } richtig.
recommendation-guess-because = Es ist eine Vermutung: { $hunch }.
recommendation-just-a-guess = Es ist eine Vermutung.
recommendation-gamble-wins = Du gewinnst { $often }. Wenn du wartest, sind es { $waiting }.
recommendation-hunch-showed-instead = { $name } hat dir { CARD($shown, "acc") } gezeigt und nicht { CARD($it, "acc") }
recommendation-hunch-showed = { $name } hat dir ausgerechnet { CARD($shown, "acc") } gezeigt
recommendation-hunch-asked =
    { $times ->
        [1] { $name } hat nach { CARD($it, "dat") } gefragt
        [2] { $name } hat zweimal nach { CARD($it, "dat") } gefragt
        [3] { $name } hat dreimal nach { CARD($it, "dat") } gefragt
       *[other] { $name } hat { SPELLED($times) } Mal nach { CARD($it, "dat") } gefragt
    }
recommendation-hunch-asked-instead = { $name } hat nach { CARD($instead, "dat") } gefragt und nicht nach { CARD($it, "dat") }
recommendation-next-turn = Wie es jetzt aussieht, wäre dein nächster Verdacht: { $crime }.
