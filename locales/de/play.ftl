### A game that is played.

play-help =
    Antworte mit einer Zahl oder einem Namen; der Anfang genügt. Das geht immer:
      tipp         was du tun solltest     details   Alternativen und Chancen
      warum KARTE  die Gründe für das, was über eine Karte bekannt ist
      checkliste   deine Checkliste        block     wer was hat, mit Chancen
      plan         wo du stehst            verlauf   was bisher geschah
      zurück       ein Menü verlassen      beenden   speichern und aufhören
    Ein ganzer Zug passt auch in eine Zeile: verdacht bloom seil
    { "" }
play-any-character = Gib eine Zahl, einen Namen oder „beenden“ ein. Alle Figuren sind gleich gut.
play-character-prompt = Deine Figur
play-move-prompt = Dein Zug
play-show-prompt = Zeigen
play-where-prompt = Wohin
play-no-hints = Diese Partie wird ohne Tipps gespielt.
play-no-match = Kein Treffer: Niemand konnte dir eine Karte zeigen.
play-you-are-out = Das ist falsch. Du bist ausgeschieden und zeigst ab jetzt nur noch Karten.
play-time-to-guess = Kein Verdacht bringt dich mehr weiter. Jetzt musst du raten, und zwar im Keller.
play-checklist = Checkliste: Ist die Karte im Umschlag?
play-checklist-key = * vom Programm gefolgert   % exakte Chance
play-cellar-adjoins = Der Keller grenzt an jeden Raum.
play-title = Cluedo, nach den Regeln „{ $rules }“
play-aim-race = Schließe mit jedem Verdacht Karten aus und erhebe Anklage, bevor es die anderen tun.
play-aim-tries =
    Du hast { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }.
play-aim-solo = Geh durchs Haus und schließe mit jedem Verdacht Karten aus. Steig dann in den Keller und nenne die Lösung.
play-aim-one-try = Bei einer falschen Anklage scheidest du aus.
play-company = Du bist { $name } und spielst mit { $others }. Deine Karten: { $hand }.
play-face-up = Offen auf dem Tisch: { $cards }.
play-starts-by-roll =
    { $is_me ->
        [yes] Du hast am höchsten gewürfelt und fängst an.
       *[no] { $name } hat am höchsten gewürfelt und fängt an.
    }
play-starts =
    { $is_me ->
        [yes] Du fängst
       *[no] { $name } fängt
    } an.
play-player-name = Spieler { $seat }
play-game-number = Das ist Partie { $seed } (siehe --seed). Du kannst jederzeit „hilfe“ eingeben.
play-menu-leads-to = { $item } { CARD($room, "into") }
play-menu-ends-turn = { $item } mit dem Zug (Enter)
play-menu-elsewhere = { $item } (im Keller)
play-menu-not-now = { $item } (nicht in diesem Zug)
play-menu-in-reach = { $item } (erreichbar)
play-menu-steps =
    { $item } ({ $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    })
play-pick-a-room =
    { $thrown ->
        [0] Wähle dein Ziel. Gewürfelt wird, wenn du losgehst.
       *[other] Du hast eine { $thrown } gewürfelt. Wähle einen Raum als Ziel.
    }
play-next-walk-on = Würfle, um weiterzugehen.
play-next-suggest-or-move = Äußere hier einen Verdacht oder zieh weiter.
play-next-suggest = Äußere deinen Verdacht.
play-next-guess = Rate jetzt oder zieh weiter.
play-next-roll-or-passage = Würfle oder nimm den Geheimgang.
play-next-roll = Würfle.
play-next-end-or-accuse = Beende deinen Zug oder erhebe Anklage.
play-next-end = Beende deinen Zug.
play-not-a-move = { $word } steht nicht im Menü; „hilfe“ zeigt, was sonst noch geht.
play-which-to-show = { $name } verdächtigt { $cards }. Welche Karte zeigst du?
play-your-turn = Du bist dran.
play-tries-left =
    Du hast noch { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }.
play-you-are-here = { $marked } zeigt, wo du bist.
play-you-are-bound = { $marked } zeigt, wohin du unterwegs bist.
play-cards-lying = Hier liegen verdeckte Karten: { $names }.
play-rival-is = { $name } ist { $place }.
play-you-accuse = Du erhebst Anklage: { $cards }.
play-you-suggest = Du verdächtigst { $cards }.
play-rolls =
    { $is_me ->
        [yes] Du würfelst
       *[no] { $name } würfelt
    } eine { $total }.
play-you-walked = Du bist jetzt { $place }.
play-walked = { $name } ist jetzt { $place }.
play-boxed-in =
    { $is_me ->
        [yes] Du kommst
       *[no] { $name } kommt
    } nicht vom Fleck.
play-takes-passage =
    { $is_me ->
        [yes] Du nimmst
       *[no] { $name } nimmt
    } den Geheimgang { CARD($room, "into") }.
play-is-called =
    { $is_me ->
        [yes] Du wirst
       *[no] { $name } wird
    } { CARD($room, "into") } geholt.
play-leaves-doorway =
    { $is_me ->
        [yes] Du machst die Tür frei und gehst
       *[no] { $name } macht die Tür frei und geht
    } { CARD($room, "into") }.
play-forfeits = { $name } wird disqualifiziert und scheidet aus: { $cause }.
play-shows-you = { $name } zeigt dir { CARD($card, "acc") }. Die Karte wird abgestrichen.
play-passes = { $name } kann keine Karte zeigen.
play-yes = Ja
play-no = Nein
play-feedback = { $card }: { $answer }. So steht es jetzt auf deiner Checkliste.
play-look = Du siehst dir eine verdeckte Karte an: Es ist { CARD($card, "nom") }.
play-you-win = Du hast gewonnen!
play-you-are-left = Du hast gewonnen, denn alle anderen sind ausgeschieden!
play-rival-wins = Du hast verloren: { $name } hat den Fall gelöst.
play-rival-is-left = Du hast verloren: Nur { $name } ist noch im Spiel.
play-last-try = Du hast verloren: Das war dein letzter Versuch.
play-score =
    Du hast { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    } gebraucht. Mit denselben Karten braucht der Profi { $par }.
play-crime = Es war { $who } mit { CARD($what, "dat") } { CARD($place, "in") }.
play-crime-of-cards = Die Lösung war: { $cards }.
play-it-was-you = Ja, du warst es selbst.
