### The companion at the terminal. Of the words that one types, only those of typed.ftl are translated.

session-help =
    Ereignisse. Der Anfang eines Namens genügt; die Reihenfolge der Karten ist egal.
      bloom dolch halle > bob          wer dran ist, verdächtigt; Bob zeigt etwas
      ann: bloom dolch halle > bob do  Ann verdächtigt; du siehst Bobs Dolch
    { "  ." }.. > niemand                    niemand kann eine Karte zeigen
    { "  ." }.. > bob, dan dolch             mehrere zeigen    ... > dan, skip cat
      bloom dolch halle                noch ohne Antwort: Was solltest du zeigen?
      weiter                           wer dran ist, äußert keinen Verdacht
      bob hat seil    bob fehlt seil halle    umschlag hat bloom    hand KARTEN
      bob: anklage > falsch            wie im Verdacht oder mit Karten; > richtig
      bob hat seil oder dolch    niemand hat halle    bloom seil missed > bob
      bob asks cat seil dolch > ja    bob reveals seil [to cat]    bob peeks cat
      bob asks cat seil > unheard      du hast die Antwort nicht gehört
      bob is out    bob moves halle    ... > bob, doubt cat
    Fragen
      block   chancen   warum KARTE [WER]   verlauf   seen (was man von dir kennt)
      empfehlung [RÄUME]   details [RÄUME]   anklagen?
      if EREIGNIS (was wäre, wenn; wird nicht gespeichert)
    Auf dem Spielplan. Ein ORT ist ein Raum, start oder REIHE,SPALTE.
      wurf 8 [from ORT]   from ORT   plan   [WER] moves RAUM oder REIHE,SPALTE
    { "  [" }WER] geheimgang   [WER] stays (für einen Verdacht, ohne zu ziehen)
      pawn bloom   pawns bloom grün ? (nach Sitzordnung)   house [REGEL WERT]
    Versehen
      audit   bestätigen [N [WER]]   falsch [N] [WAS STIMMT]   doubt N [WER]
      rate 5% (wie oft jemand aus Versehen passt)
    Korrekturen
      rückgängig   wiederholen   edit N EREIGNIS   insert N EREIGNIS   delete N
      note N TEXT   size bob 4   sizes 5 5 4 4   seats ann cat bob
      spare seil 1 (offen und verdeckt)   rename bob rob   ich bob   rules speed
    Gewohnheiten, für die Empfehlung
      bob bluffs, never bluffs, repeats, forgets, deduces, is careless,
      has no habits
    Eine unmögliche Zeile behältst du mit mend BUCHSTABE, mend N EREIGNIS, drop N
    oder unsure.
    Mit „beenden“ hörst du auf. Alles Eingetragene ist schon gespeichert.
    { "" }
session-repair-prompt = Korrektur
session-over-prompt = vorbei
session-how-to-repair = Korrigiere das mit „mend BUCHSTABE“, „edit N EREIGNIS“, „delete N“, „size“ oder „seats“. Wenn du es nicht weißt, gib „unsure“ ein. „audit“ zeigt alle Vermutungen.
session-not-recorded = Das wurde nicht eingetragen.
session-how-to-keep = Wenn die neue Zeile falsch ist, gib sie einfach neu ein. So behältst du sie: „mend BUCHSTABE“ übernimmt eine Vermutung von oben, „mend N > ANTWORT“ oder „mend N EREIGNIS“ ändert ein Ereignis, und „drop N“ löscht eines. Wenn du es nicht weißt, gib „unsure“ ein. „audit“ zeigt alle Vermutungen.
session-repair-is-held = Es bleibt ein Widerspruch. Diese Korrektur ist mit der neuen Zeile vorgemerkt und wird erst gespeichert, wenn eine weitere den Widerspruch auflöst.
session-log-is-as-it-was = Das Protokoll ist unverändert.
session-add-the-answer = Eingetragen wird erst, wenn du die Antwort ergänzt, zum Beispiel: > bob
session-name-the-shown-card = Nenne die Karte, die du gezeigt hast, etwa mit > ich seil. Dann kann dir das Programm empfehlen, dieselbe wieder zu zeigen.
session-how-to-accuse = Gib danach „ich: anklage KARTEN > richtig“ ein, oder am Ende „> falsch“.
session-see-review = Mit „clue review“ bekommst du einen Rückblick auf die Partie.
session-no-pile-after-all = Wenn du so viele Karten auf der Hand hast, liegt keine verdeckt.
session-take-a-look = Du darfst dir eine verdeckte Karte ansehen. Gib danach ein: undealt hat KARTE
session-what-if = Was wäre, wenn (nicht gespeichert):
session-greeting =
    { $file } enthält { $events ->
        [one] { $events } Ereignis
       *[other] { $events } Ereignisse
    }. Gib eine Zeile wie „bloom dolch halle > bob“ ein oder „hilfe“.
session-nothing-recorded = Nichts eingetragen: { $cause }
session-dropped = Der Verdacht „{ $cards }“ wird verworfen, weil die Antwort fehlt.
session-skipped = { $name } äußert keinen Verdacht.
session-suggests = { $name } verdächtigt { $cards }.
session-would-prove = Damit wäre die Lösung bewiesen: { $cards }.
session-cannot-happen = Das kann nicht passieren: { $cause }.
session-setup-checked = Der Spielaufbau gilt jetzt als geprüft.
session-event-checked = Ereignis { $number } gilt jetzt als geprüft.
session-event-gone = Entfernt: { $event }
session-note-gone = Entfernt: die Anmerkung zu Ereignis { $number }, „{ $note }“
session-event-count =
    Das Protokoll enthält jetzt { $count ->
        [one] { $count } Ereignis
       *[other] { $count } Ereignisse
    }.
session-new-game = Eine neue Partie. Enter übernimmt die Antwort in Klammern, und „zurück“ führt zur vorigen Frage. Editionen: { $editions }.
session-players = { $count } Spieler: { $names }.
session-if-all-are-dealt = Wenn ihr alle Karten austeilt, antworte mit „keine“.
session-name-face-up = Nenne die Karten, die offen liegen.
session-ask-edition = Edition [{ $usual }]
session-ask-players = Spieler nach Sitzordnung; wer anfängt, steht vorn
session-ask-viewer = Wer davon bist du (- zum Zuschauen) [{ $usual }]
session-ask-rules = Regeln: { $names } [{ $usual }]
session-ask-spare =
    Übrige Karten: Namen der offenen, Anzahl der verdeckten [{ $usual ->
        [0] keine
       *[other] { $usual }
    }]
session-ask-sizes = Kartenzahlen nach Sitzordnung, je { $fewest } oder { $most } [unbekannt]
session-ask-hand = Deine { $cards }
session-ask-pawns = Figuren nach Sitzordnung oder nur deine [überspringen]
