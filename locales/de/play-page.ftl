### A game that is played, as the page tells it.

play-page-opponent =
    { $bot ->
        [forgetful] Schussel
        [stubborn] Dickkopf
        [person] Normalo
        [gambler] Zocker
        [logic] Logiker
        [focused] Spürnase
        [expert] Profi
       *[other] { $bot }
    }
play-page-about-opponent =
    { $bot ->
        [forgetful] verliert den Überblick
        [stubborn] bleibt bei einer Vermutung
        [person] spielt wie ein Mensch
        [gambler] rät früh
        [logic] übersieht nichts
        [focused] fragt gezielt
       *[expert] durchschaut dein Spiel
    }
play-page-show-a-card = Zeig eine Karte
play-page-your-turn = Du bist dran
play-page-turn-of = { $name } ist dran
play-page-out = Du bist ausgeschieden und zeigst nur noch Karten.
play-page-seat-yours = Du
play-page-seat-idle = Antwortet nur
play-page-seat-out = ausgeschieden
play-page-way-enter = Geh { CARD($room, "into") }
play-page-way-wait = Warte { CARD($room, "before") } und geh in einem späteren Zug hinein
play-page-way-head-for =
    Geh in Richtung { $room }, noch { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    }
play-page-dealt = Du hast diese Karten bekommen: { $cards }.
play-page-partly-right = Das war falsch, bis auf { CARD($cards, "acc") }.
play-page-outcome =
    Das war { $correct ->
        [yes] richtig
       *[no] falsch
    }.
play-page-you-accused = Du hast Anklage erhoben: { $crime }.
play-page-you-moved = Du bist { CARD($room, "into") } gegangen.
play-page-stopped =
    { $is_me ->
        [yes] Du bist
       *[no] { $name } ist
    } im Flur stehen geblieben.
play-page-suggested =
    { $is_me ->
        [yes] Du hast
       *[no] { $name } hat
    } { $crime } verdächtigt.
play-page-you-showed = Du hast { CARD($card, "acc") } gezeigt.
play-page-showed-you = { $name } hat dir { CARD($card, "acc") } gezeigt.
play-page-showed-a-card = { $name } hat eine Karte gezeigt.
play-page-nobody-showed =
    { $is_new ->
        [yes] Niemand konnte eine neue Karte zeigen.
       *[no] Niemand konnte eine Karte zeigen.
    }
play-page-you = du
play-page-passed =
    { $names } { $has_me ->
        [yes] { $count ->
            [one] hast
           *[other] habt
        }
       *[no] { $count ->
            [one] hat
           *[other] haben
        }
    } gepasst.
play-page-knew-all =
    Was { $is_me ->
        [yes] du gesehen hattest
       *[no] { $name } gesehen hatte
    }, hat jede Karte bewiesen.
play-page-knew-some =
    { $is_me ->
        [yes] Du hast
       *[no] { $name } hat
    } es riskiert: Für { CARD($cards, "acc") } gab es noch keinen Beweis.
play-page-knew-title =
    Woher { $is_me ->
        [yes] du es wusstest
       *[no] { $name } es wusste
    }
play-page-how-walk = Wenn du dran bist, würfelst du und gehst in einen Raum. Dort äußerst du einen Verdacht: Du nennst Karten, die im Umschlag sein könnten, darunter immer den Raum, in dem du stehst.
play-page-how-suggest = Wenn du dran bist, äußerst du einen Verdacht: Du nennst Karten, die im Umschlag sein könnten.
play-page-how-first-shows = Wer reihum zuerst eine davon hat, zeigt sie dir, und nur dir. Diese Karte ist also nicht im Umschlag.
play-page-how-all-show = Alle, die eine davon haben, zeigen sie dir, und nur dir. Diese Karten sind also nicht im Umschlag.
play-page-how-shown-once = Jede Karte wird nur einmal gezeigt. Wer passt, kann also eine haben, die du schon gesehen hast.
play-page-how-face-down =
    { $count ->
        [one] Eine Karte wird nicht ausgeteilt, sondern liegt verdeckt.
       *[other] { $count } Karten werden nicht ausgeteilt, sondern liegen verdeckt.
    } Eine Karte, die niemand zeigt, kann also auch dort sein statt im Umschlag.
play-page-how-guess =
    Wenn du so weit bist, geh in den Keller und rate. Du hast { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }.
play-page-how-accuse = Wenn du die Lösung zu kennen glaubst, erhebe Anklage. Liegst du richtig, gewinnst du. Liegst du falsch, scheidest du aus.
play-page-how-accuse-again = Wenn du die Lösung zu kennen glaubst, erhebe Anklage. Du hast { $count } Versuche.
play-page-how-aim = Im Umschlag steckt von jeder Sorte eine Karte. Finde heraus, welche es sind.
play-page-how-cellar-odds = Selbst mit dem besten Spiel gewinnt man nur jede zweite Partie.
play-page-how-feedback = Nach jedem Versuch erfährst du, welche Karten richtig waren.
play-page-is-choosing = { $name } muss eine Karte zeigen.
play-page-to-move = Alle warten auf { $name }.
