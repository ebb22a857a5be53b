### What web/src/odds says.

odds-leads = { $name }: { $card } leads.
odds-exact = The likeliest envelopes
odds-exact-about = These odds count each way that the cards could have been dealt. { $deals }.
odds-likely = By how the others play
odds-seen = What the others have seen of my cards
odds-chart = How the odds have moved
odds-audit = What if an entry is wrong?
