### Faults of set-ups, events, commands and moves.

game-error-undealt =
    { $audience ->
        [file] "undealt" ist { $count }
       *[other] { $count ->
            [one] { $count } Karte läge verdeckt
           *[other] { $count } Karten lägen verdeckt
        }
    }
game-error-not-classic = die Edition { $name } hat nicht die klassischen Karten
game-error-no-categories = eine Edition braucht mindestens eine Kategorie
game-error-empty-category = die Kategorie { $name } hat keine Karten
game-error-unclear-roles = ein Kartensatz mit Rollen braucht genau eine Kategorie "rooms" und höchstens eine Kategorie "suspects"
game-error-no-players = eine Partie braucht mindestens einen Spieler
game-error-reserved-name-on-page = { $name } geht nicht als Spielername, denn so heißt ein Platz für Karten
game-error-reserved-name = { $name } geht nicht als Spielername, denn "{ $key }" ist ein Platz für Karten
game-error-too-few-hidden =
    ohne die offenen hat die Kategorie { $category } noch { $hidden }, aber { $needed ->
        [1] der Umschlag braucht
       *[other] der Umschlag und die Spieler brauchen
    } { $needed }
game-error-hand-is-one-of-each = { $player } hat die Kartenzahl { $given }, aber nach diesen Regeln haben alle { $size } Karten
game-error-undealt-is-fixed = { $undealt }, aber nach diesen Regeln bleiben { $rest } Karten übrig
game-error-too-many-undealt = { $undealt }, aber es gibt nur { $hidden } Karten zum Austeilen
game-error-sizes-too-large = die Kartenzahlen ergeben zusammen { $given }, aber ausgeteilt werden { $dealt } Karten
game-error-sizes-too-small =
    die Kartenzahlen ergeben zusammen { $given }, aber ausgeteilt werden { $dealt } Karten; { $audience ->
        [file] trag den Rest unter "face_up" oder "undealt" ein
        [prompt] der Rest zählt zu den übrigen Karten
       *[page] trag den Rest unter „Regeln und übrige Karten“ ein
    }
game-error-too-few-characters = dieser Kartensatz hat zu wenige Personen für eine Partie nach den Regeln "{ $rules }"
game-error-table-size = die Regeln "{ $rules }" sind mit dieser Edition für { $sizes } Spieler gedacht, nicht für { $players }
game-error-deck-too-small = dieser Kartensatz ist zu klein für die Regeln "{ $rules }"
game-error-one-seat-only = die Regeln "{ $rules }" sind für einen Platz gedacht, nicht für { $seats }
game-error-no-board = die Edition { $deck } hat keinen Spielplan, weil { CARD($room, "nom") } darauf fehlt; spiel sie nach den Regeln speed oder all-show oder auf einem eigenen Spielplan
game-error-board-unknown = auf einem unbekannten Spielplan lässt sich nicht spielen; gib eine Zeichnung davon an
game-error-needs-board = ein Regelwerk mit Spielplan
game-error-needs-centre = einen Spielplan, der als Mitte einen Raum ohne Karte hat
game-error-needs-other-rules = ein anderes Regelwerk
game-error-unplayable = eine Partie mit "{ $rule }: { $value }" braucht { $needed }
game-error-not-a-pawn = { CARD($card, "nom") } ist keine Person und deshalb keine Figur
game-error-two-go-first = nur ein Spieler kann anfangen
game-error-pawn-twice = zwei Spieler haben die Figur { $card }
game-error-not-a-rate = { $text } ist keine Quote für Versehen; gib eine Wahrscheinlichkeit von 0 bis 0.5 an, etwa 0.02 oder 2%
game-error-player-is-gone = { $name } kommt hier vor, säße aber nicht mehr am Tisch
game-error-dealt-by-rules = in dieser Partie legen die Regeln das Austeilen fest, deshalb kannst du weder Kartenzahlen noch übrige Karten angeben
game-error-foreign = hier kommen Karten oder Spieler vor, die es in dieser Partie nicht gibt
game-error-not-one-of-each = das Ereignis nennt { $tallies }, braucht aber aus jeder Kategorie genau eine Karte
game-error-role-shown = gezeigte
game-error-role-exempt = ausgenommene
game-error-role-right = richtige
game-error-not-named = die { $role } Karte { $card } gehört nicht zu den genannten ({ $named })
game-error-no-answer-in-file = es ist keine Antwort eingetragen: gib "refuted_by" an (einen Namen, oder null, wenn niemand eine Karte zeigen konnte) oder zähle die "responses" auf
game-error-no-answer = es ist keine Antwort eingetragen: mindestens ein Spieler muss gefragt worden sein
game-error-no-cards = dafür ist mindestens eine Karte nötig
game-error-missed-and-named = { $category } gilt als verpasst, aber eine Karte daraus ist genannt
game-error-question-misses = nur bei einem Verdacht kann es verpasste Karten ("missed") geben
game-error-gave-no-answer = { $name } hat dort nicht geantwortet, also kann die Antwort weder unsicher noch bestätigt sein
game-error-doubtful-and-confirmed = die Antwort von { $name } ist zugleich unsicher und bestätigt
game-error-peeks-at-own-hand = { $name } kann sich nicht selbst in die Karten schauen
game-error-not-a-spot = erwartet wird ein Raum oder [Reihe, Spalte]
game-error-answered-and-unheard = es gibt eine Antwort, also kann sie nicht zugleich "unheard" sein
game-error-two-kinds-of-answer = gib entweder "refuted_by" oder "responses" an, nicht beides
game-error-shown-by-nobody = { CARD($card, "nom") } steht unter "shown", aber "refuted_by" nennt niemanden
game-error-nobody-in-quotes = { $text } spielt nicht mit; wenn niemand eine Karte zeigen konnte, schreib null ohne Anführungszeichen
game-error-card-without-show = "showed" ist false, aber unter "card" steht { $card }
game-error-own-suggestion = { $name } kann den eigenen Verdacht nicht widerlegen oder beantworten
game-error-answers-twice = { $name } antwortet zweimal
game-error-all-exempt = { $name } hat eine Karte gezeigt, aber alle genannten Karten sind vom Zeigen ausgenommen
game-error-exempt-and-shown = { CARD($card, "nom") } ist vom Zeigen ausgenommen und wird trotzdem gezeigt
game-error-shown-twice = { CARD($card, "nom") } wird von zwei Spielern gezeigt
game-error-hand-size = der Eintrag nennt { $words }, aber { $player } hat { $size } auf der Hand
game-error-feedback-disagrees =
    "correct" ist { $correct ->
        [yes] true
       *[no] false
    }, aber "right" nennt { $right } von { $all } Karten
game-error-feedback-disagrees-typed =
    die Anklage war { $correct ->
        [yes] richtig
       *[no] falsch
    }, aber { $right } von { $all } Karten { $right ->
        [one] hat
       *[other] haben
    } gestimmt
game-error-none-named =
    keine { $category ->
        [suspect] Personenkarte
        [weapon] Waffenkarte
        [room] Raumkarte
        [item] Gegenstandskarte
        [location] Ortskarte
        [planet] Planetenkarte
        [ship] Schiffskarte
       *[other] { $category }-Karte
    }
game-error-no-such-event = es gibt kein Ereignis { $number }; das Protokoll hat { $count }
game-error-no-such-puzzle = ein Rätsel hat eine Stufe von 1 bis 4 und eine ganze Zahl als Nummer
game-error-nothing-to-undo = es gibt nichts rückgängig zu machen
game-error-nothing-to-redo = es gibt nichts zu wiederholen
game-error-no-conflict-at-prompt = es gibt keinen Widerspruch zu korrigieren; frühere Ereignisse änderst du mit edit und delete
game-error-no-conflict = es gibt keinen Widerspruch zu korrigieren
game-error-too-large-to-audit = diese Partie ist zu groß, um sie auf Versehen zu prüfen
game-error-nothing-to-check-on-page = dieser Eintrag ist nicht fraglich
game-error-nothing-to-check = dieser Eintrag ist nicht fraglich; audit zeigt die fraglichen, und du antwortest zum Beispiel: bestätigen 5 cat
game-error-nothing-to-doubt = bei { $words } lässt sich keine Antwort mehr anzweifeln; korrigiere oder lösche eines dieser Ereignisse
game-error-has-no-answers = Ereignis { $number } ist weder ein Verdacht noch eine Frage und hat deshalb keine Antworten
game-error-no-such-repair = das ist keines der vermuteten Versehen
game-error-needs-repair-on-page = korrigiere zuerst den Widerspruch
game-error-needs-repair = das Protokoll muss erst korrigiert werden, denn { $cause }
game-error-no-viewer-in-file = Empfehlungen gelten für einen Spieler; trag dich im Protokoll unter "me" ein
game-error-no-viewer = du schaust bei dieser Partie nur zu, deshalb gibt es keine Empfehlung
game-error-show-to-self = eine Karte zeigt man dem Spieler, der verdächtigt hat, nicht sich selbst
game-error-nothing-to-show = soweit bekannt, hast du keine dieser Karten
game-error-no-board-to-measure = die Wege auf dem Spielplan dieser Edition sind nicht bekannt; nenne stattdessen die Räume, die du erreichen kannst
game-error-no-board-to-draw = diese Partie hat keinen Spielplan mit Feldern, der sich zeichnen ließe
game-error-place-unknown =
    im Protokoll fehlt, wo du stehst; { $audience ->
        [file] ergänze --from mit einem Raum, start oder REIHE,SPALTE
        [prompt] ergänze einen Raum, start oder REIHE,SPALTE, zum Beispiel: wurf 8 from halle
       *[page] tippe die Stelle auf dem Spielplan an
    }
game-error-pawn-unknown =
    dein Startfeld hängt davon ab, welche Figur du hast; { $audience ->
        [file] gib deinem Spieler im Protokoll eine Figur unter "pawn"
        [prompt] nenne sie zuerst, zum Beispiel: pawn bloom
       *[page] wähle sie im Spielaufbau
    }
game-error-no-start-square = deine Figur hat auf diesem Spielplan kein Startfeld
game-error-no-squares = dieser Spielplan hat keine Felder; nenne einen Raum
game-error-not-on-the-board = in Reihe { $row }, Spalte { $column } kann keine Figur stehen; gezählt wird von oben links ab 0
game-error-square-taken = { $name } steht in Reihe { $row }, Spalte { $column }, und zwei Figuren dürfen nicht auf einem Feld stehen; falls die Figur weitergezogen ist, trag zuerst ihren Zug ein
game-error-truth-cannot-be = die echten Karten können so nicht verteilt sein: jede Hand muss vollständig sein, keine Karte darf an zwei Plätzen liegen, und der Umschlag enthält aus jeder Kategorie eine
game-error-one-card-wanted = nenne genau eine Karte
game-error-work-ran-out = die Rechenzeit hat nicht gereicht, um das erste unmögliche Ereignis zu finden
game-error-impossible = Ereignis { $at } ist unmöglich: Es widerspricht { $others }
game-error-game-is-over = Die Partie ist aus.
game-error-game-has-moved-on = Die Partie ist seit dieser Auswahl weitergegangen.
game-error-must-show = Zeig { CARD($cards, "acc") }.
game-error-nobody-asked = Niemand hat nach einer Karte gefragt.
game-error-refused = Das erlauben die Regeln gerade nicht.
game-error-no-passage = Hier gibt es keinen Geheimgang.
game-error-table-asks-the-impossible = Die Regeltabelle verlangt etwas, das mit dieser Aktion nicht geht.
game-error-no-way-from-square = Dorthin kommst du von diesem Feld aus nicht.
game-error-no-way-from = Dorthin kommst du { CARD($place, "from") } aus nicht.
game-error-nowhere-to-walk = Du kannst nirgendwohin ziehen.
game-error-wrong-room = Dein Verdacht muss den Raum nennen, in dem du stehst.
game-error-accuse-in-a-room = Anklagen kannst du nur in einem Raum.
game-error-accuse-in-centre =
    Anklagen kannst du nur { $name ->
        [Mitte] in der Mitte
       *[other] { CARD($name, "in") }
    }.
game-error-contest-size = eine Partie hat 2 bis 6 Spieler
game-error-reset-first = erwartet wird "reset" oder "done"
game-error-bot-holds-none = der Bot hat keine dieser Karten
game-error-no-such-message = diese Nachricht gehört nicht zur Schnittstelle
game-error-no-deal-fits = zu diesen Handkarten passt keine Verteilung
game-error-not-a-seat = { $word } ist kein Platz von 0 bis { $last }
game-error-not-a-card = { $word } ist keine Karte
