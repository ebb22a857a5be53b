### The forms of the box's cards, for CARD(). English needs none.
