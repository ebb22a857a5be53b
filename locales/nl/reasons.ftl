### What frames a proof.

reasons-not-minimal = De rekentijd was op voordat vaststond dat ze allemaal nodig zijn.
reasons-by-resolution = Met resolutie, waarbij houder:kaart betekent dat de houder die kaart heeft:
reasons-nothing-to-prove = Dit hokje is onbeslist, dus er valt niets te bewijzen.
reasons-no-bearing = Nog geen enkele gebeurtenis zegt er veel over.
reasons-no-short-proof = Er is geen resolutiebewijs gevonden dat kort genoeg is om te lezen.
reasons-has = { $name } heeft { CARD($card, "the") }
reasons-does-not-have = { $name } heeft { CARD($card, "the") } niet
reasons-may-have = { $name } heeft misschien { CARD($card, "the") }
reasons-open = Dit staat nog niet vast: { $fact }. Het is zo in { $chance } van de mogelijke verdelingen.
reasons-from-setup = { $claim }. Dat volgt al uit de spelopzet.
reasons-from-events = { $claim }. Dat volgt uit { $events }.
reasons-shift = Daardoor ging de kans van { $before } naar { $after }.
reasons-given-denial = neem het tegendeel aan
reasons-given-face-up = de open kaarten
reasons-given-one-place = { CARD($card, "the") } is maar op één plek
reasons-given-hand-size = hoeveel kaarten { $name } heeft
reasons-resolved = { $first } en { $second }, op { $variable }
