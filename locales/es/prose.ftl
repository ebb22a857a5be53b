### Cards and holders as they stand in a sentence.

prose-envelope = el sobre
prose-face-down = el montón boca abajo
prose-face-up = el montón boca arriba
prose-the-card = { $card }
# A crime starts with the personal "a", so it must follow sugerir or acusar.
prose-crime-without-room = { CARD($who, "to") } con { CARD($what, "the") }
prose-crime = { CARD($who, "to") } con { CARD($what, "the") } en { CARD($place, "the") }
