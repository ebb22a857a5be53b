### Cards and holders as they stand in a sentence.

prose-envelope = la busta
prose-face-down = il mazzetto coperto
prose-face-up = il mazzetto scoperto
prose-the-card = { $card }
prose-crime-without-room = { CARD($who, "the") } con { CARD($what, "the") }
prose-crime = { CARD($who, "the") } con { CARD($what, "the") } { CARD($place, "in") }
