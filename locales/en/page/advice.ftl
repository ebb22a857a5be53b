### What web/src/advice says.

advice-enter-it = Enter that suggestion
advice-show-figures = Show the figures
advice-reason = The reason
advice-choices-alone = Your choices
advice-leading = What seems to be in the envelope
advice-leading-about = This goes by how the others play, so it differs from the exact odds in the grid.
advice-figures = The figures
advice-at-entry = Event { $event }:
advice-review-details = Show the details
advice-review = Review
advice-choices = How often each choice wins
advice-rivals = How close the others are
