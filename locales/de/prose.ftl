### Cards and holders as they stand in a sentence.

# Every sentence that may name one of these three has it in the nominative.
prose-envelope = der Umschlag
prose-face-down = der verdeckte Stapel
prose-face-up = der offene Stapel
prose-the-card = { $card }
prose-crime-without-room = { $who } mit { CARD($what, "dat") }
prose-crime = { $who } mit { CARD($what, "dat") } { CARD($place, "in") }
