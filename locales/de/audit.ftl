### Entries that may be wrong, and what a proof rests on.

audit-likely-slips = Wahrscheinliche Versehen (Vermutungen)
audit-checks = Das solltest du prüfen (mit dem Risiko, dass die Lösung deshalb falsch ist)
audit-envelopes = Die wahrscheinlichsten Umschläge, Versehen eingerechnet
audit-too-large = Dabei gilt jeder Eintrag als richtig, denn die Partie ist zu groß für eine Prüfung.
audit-how-to-answer = Gib „bestätigen“ ein, wenn der Eintrag stimmt, und sonst „falsch“. Mit „audit“ siehst du mehr.
audit-how-to-answer-any = Antworte mit der Nummer des Ereignisses, zum Beispiel „bestätigen 5 cat“ oder „falsch 5 cat“.
audit-has-none =
    { $is_me ->
        [yes] Ich habe keine
       *[no] { $name } hat keine
    }
audit-card-stands = Ja, das war die Karte
audit-entry-stands = Ja, der Eintrag stimmt
audit-has-one =
    { $is_me ->
        [yes] Ich habe eine
       *[no] { $name } hat eine
    }
audit-mend-entry = Eintrag korrigieren
audit-mend-holder = Die Karte hat { $what }
audit-mend-shower = Gezeigt hat { $what }
audit-mend-card = Die Karte war { CARD($what, "nom") }
audit-mend-named = { $what } eintragen
audit-choice-has = { $name } hat { CARD($cards, "acc") }
audit-choice-shown-by = gezeigt hat { $name }
# It ends a list of players or one of cards, after "richtig wäre".
audit-another = etwas anderes
audit-slip-overlooked = { $name } hat bei Ereignis { $event } { CARD($cards, "acc") } übersehen
audit-slip-pass = { $name } hat bei Ereignis { $event } aus Versehen gepasst
audit-slip-shower = Bei Ereignis { $event } hat nicht { $name } die Karte gezeigt; richtig wäre { $right }
audit-slip-did-show = Bei Ereignis { $event } hat doch jemand eine Karte gezeigt; richtig wäre { $right }
audit-slip-did-not-show = { $name } hat bei Ereignis { $event } keine Karte gezeigt
audit-slip-shown-card = { $name } hat bei Ereignis { $event } nicht { CARD($card, "acc") } gezeigt, sondern { CARD($right, "acc") }
audit-slip-named-card = Bei Ereignis { $event } ist eine Karte falsch; richtig wäre { $right }
audit-slip-hand = Bei Ereignis { $event } stimmen die Karten von { $name } nicht; richtig wäre { $right }
audit-slip-seen-with = Bei Ereignis { $event } hatte nicht { $name } { CARD($card, "acc") }; richtig wäre { $right }
audit-slip-outcome =
    Die Anklage bei Ereignis { $event } war { $correct ->
        [yes] falsch
       *[no] richtig
    }
audit-slip-sizes = Eine Kartenzahl stimmt nicht: { $right }
audit-slip-seats = Die Sitzordnung stimmt nicht: { $right }
audit-slip =
    { $is_one_of_two ->
        [yes] { $what }. Außerdem gab es noch ein anderes Versehen.
       *[no] { $what }.
    }
audit-truth-as-said = übernehmen
audit-truth-nobody = niemand
audit-truth-instead = { $new } statt { $old }
audit-truth-size-from = { $name } hat { $cards } und { $other } dafür eine weniger
audit-truth-size = { $name } hat { $cards } (bei den anderen bleibt die Zahl offen)
audit-truth-swapped = { $one } und { $other } sind vertauscht
audit-truth-reversed = es geht andersherum
audit-more-slips = Und noch { $count } mit kleinerer Chance.
audit-if-passed = { $name } { CARD($cards, "acc") } wirklich nicht hat (Ereignis { $event })
audit-if-nobody-showed = wirklich niemand eine Karte gezeigt hat (Ereignis { $event })
audit-if-showed = { $name } wirklich eine Karte gezeigt hat (Ereignis { $event })
audit-if-showed-card = { $name } wirklich { CARD($card, "acc") } gezeigt hat (Ereignis { $event })
audit-if-named = die genannten Karten richtig eingetragen sind (Ereignis { $event })
audit-if-hand = die Karten von { $name } richtig eingetragen sind (Ereignis { $event })
audit-if-has = { $name } wirklich { CARD($card, "acc") } hat (Ereignis { $event })
audit-if-outcome = die Anklage so ausging wie eingetragen (Ereignis { $event })
audit-if-sizes = die Kartenzahlen stimmen
audit-if-seats = die Sitzordnung stimmt
audit-look-again =
    { $is_me ->
        [yes] Sieh dir deine Karten noch einmal an.
       *[no] Lass { $name } noch einmal nachsehen.
    }
audit-count-hands = Lass alle nachzählen.
audit-check-seats = Prüfe sie noch einmal.
audit-check-entry = Prüfe diesen Eintrag.
audit-question-pass =
    { $is_me ->
        [yes] Sieh dir deine Karten noch einmal an: Hast du { CARD($cards, "acc") }? Wenn nicht, { $then }
       *[no] Lass { $name } noch einmal nachsehen: Hat { $name } { CARD($cards, "acc") }? Wenn nicht, { $then }
    }
audit-question = Vergewissere dich, dass { $condition }. Wenn das so ist, { $then }
audit-how-to-answer-pass = Gib „bestätigen“ ein, wenn { $name } keine davon hat, und sonst „falsch“. Mit „audit“ siehst du mehr.
audit-proven-if = Das ist bewiesen, wenn { $condition }.
audit-no-hinge = Nichts hängt an einem einzigen Eintrag: Ein Versehen allein würde nichts ändern.
audit-enough = Es ist genug geprüft.
audit-nothing-to-check = Bei keinem Eintrag lohnt sich das Prüfen.
audit-risk = Das Risiko, dass diese Lösung wegen eines Versehens falsch ist, liegt bei { $risk }.
audit-alarm = Das Protokoll kann stimmen, aber ein Versehen ist viel wahrscheinlicher ({ $chance }).
audit-test-by-suggesting =
    Wenn du nicht nachfragen kannst, verdächtige vor der Anklage { $must_walk ->
        [yes] { $crime }, falls du dorthin kommst
       *[no] { $crime }
    }. Dann müssen alle noch einmal nachsehen.
audit-rate = Angenommen wird: Wer eine genannte Karte hat, passt trotzdem in { $percent }{ "\u00A0" }% der Fälle.
audit-no-slip-weighed = Es wird kein Versehen eingerechnet.
audit-as-written = Die Chance, dass alle Einträge stimmen, liegt bei { $chance }.
audit-left-out = Um Zeit zu sparen, fehlen hier die unwahrscheinlichsten Versehen, zusammen { $chance }.
audit-rests-on-a-guess = Das beruht auf { $parts }, und dort wurde bei einer Korrektur nur vermutet, was zu ändern ist und was bleibt.
