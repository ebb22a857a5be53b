### Cards and holders as they stand in a sentence.

prose-envelope = l'enveloppe
prose-face-down = la pile face cachée
prose-face-up = la pile face visible
prose-the-card = { $card }
prose-crime-without-room = { CARD($who, "the") } avec { CARD($what, "the") }
prose-crime = { CARD($who, "the") } avec { CARD($what, "the") } { CARD($place, "in") }
