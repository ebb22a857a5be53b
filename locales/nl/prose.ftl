### Cards and holders as they stand in a sentence.

prose-envelope = de envelop
prose-face-down = de gedekte stapel
prose-face-up = de open stapel
prose-the-card = { $card }
prose-crime-without-room = { $who } met { CARD($what, "the") }
prose-crime = { $who } met { CARD($what, "the") } in { CARD($place, "the") }
