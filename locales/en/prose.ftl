### Cards and holders as they stand in a sentence.

prose-envelope = the envelope
prose-face-down = the face-down pile
prose-face-up = the face-up pile
prose-the-card = the { $card }
prose-crime-without-room = { $who } with the { $what }
prose-crime = { $who } with the { $what } in the { $place }
