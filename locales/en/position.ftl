### What is proven, and the odds.

position-cards-held = Cards held
position-yes = YES
position-face-up = face up
position-proven = proven
position-top-envelopes = Envelopes with the best exact odds
position-top-estimates = Envelopes with the best estimated odds
position-more-tied = and more, tied with the last
position-more-behind = and more, with less
position-nothing-new = Nothing new is proven.
position-grid-key =
    YES proven held   - proven not held   { $is_exact ->
        [yes] % exact share of the deals that fit
       *[no] ~% estimated share of the deals
    }
position-spectator = a spectator
position-heading =
    After { $count ->
        [one] { $count } event
       *[other] { $count } events
    }, from { $name }'s seat: { $deals }.
position-deals-uncounted = too many deals to count
position-one-deal = 1 deal fits
position-deals-rounded = about { $whole }.{ $fraction } x 10^{ $power } deals fit
position-deals = { $count } deals fit
position-estimated = The odds are estimates from sampled deals, each within about { $points } percentage points (95% confidence). Every mark is still proven.
position-incomplete =
    The checklist is incomplete: the work ran out on { $count ->
        [one] { $count } open cell
       *[other] { $count } open cells
    }, which may be provable.
position-nothing-else = { $name } has nothing else.
position-no-longer = No longer proven: { $finding }
position-headline-over = Game over
position-headline-out = You are out
position-headline-proven = The envelope is proven
position-headline-open = Not proven yet
position-won-with = { $name } has won: it was { $cards }.
position-out = You have accused wrongly, so you cannot accuse again.
position-proven-to-be = It is proven to be { $cards }.
position-verdict-proven = The log proves the envelope: { $detail }
position-verdict-open = The envelope is not proven yet.
position-last-left = { $name } has won, as the last player left.
position-out-of-tries = Nobody has won, and no accusation is left.
position-draw = The game cannot go on, so it is a draw.
position-envelope-has = The envelope has { $cards }.
position-still-possible = Still possible: { $counts }.
