### What frames a proof.

reasons-not-minimal = The work ran out before it was shown that each of them is needed.
reasons-by-resolution = By resolution, where holder:card means that the holder has the card:
reasons-nothing-to-prove = The cell is open, so there is nothing to prove.
reasons-no-bearing = No event has told much about it yet.
reasons-no-short-proof = No resolution proof that is short enough to read was found.
reasons-has = { $name } has { $card }
reasons-does-not-have = { $name } does not have { $card }
reasons-may-have = { $name } may have { $card }
reasons-open = It is open whether { $fact }: that is so in { $chance } of the deals that fit.
reasons-from-setup = { $claim }. This follows from the set-up alone.
reasons-from-events = { $claim }. This follows from { $events }.
reasons-shift = That took the chance from { $before } to { $after }.
reasons-given-denial = suppose the opposite
reasons-given-face-up = the face-up cards
reasons-given-one-place = { $card } is in just one place
reasons-given-hand-size = how many cards { $name } holds
reasons-resolved = { $first } and { $second }, on { $variable }
