### What frames a proof.

reasons-not-minimal = Die Rechenzeit hat nicht gereicht, um zu zeigen, dass jedes davon nötig ist.
reasons-by-resolution = Beweis durch Resolution, wobei Besitzer:Karte heißt, dass der Besitzer die Karte hat:
reasons-nothing-to-prove = Das Kästchen ist offen, also gibt es nichts zu beweisen.
reasons-no-bearing = Bisher hat kein Ereignis viel darüber verraten.
reasons-no-short-proof = Es wurde kein Resolutionsbeweis gefunden, der kurz genug zum Lesen ist.
reasons-has = { $name } hat { CARD($card, "acc") }
reasons-does-not-have = { $name } hat { CARD($card, "acc") } nicht
reasons-may-have = { $name } hat vielleicht { CARD($card, "acc") }
reasons-open = Die Aussage „{ $fact }“ ist noch offen. Sie trifft in { $chance } der möglichen Verteilungen zu.
reasons-from-setup = { $claim }. Das folgt schon aus dem Spielaufbau.
reasons-from-events = { $claim }. Das folgt aus { $events }.
reasons-shift = Dadurch änderte sich die Chance von { $before } auf { $after }.
reasons-given-denial = Annahme des Gegenteils
reasons-given-face-up = die offenen Karten
reasons-given-one-place = { CARD($card, "nom") } ist an genau einem Platz
reasons-given-hand-size = wie viele Karten { $name } hat
reasons-resolved = { $first } und { $second }, über { $variable }
