### What web/src/advice says.

advice-enter-it = Diesen Verdacht eintragen
advice-show-figures = Zahlen anzeigen
advice-reason = Der Grund
advice-choices-alone = Deine Möglichkeiten
advice-leading = Was vermutlich im Umschlag ist
advice-leading-about = Das richtet sich danach, wie die anderen spielen, und weicht deshalb von den exakten Chancen im Notizblock ab.
advice-figures = Die Zahlen
advice-at-entry = Ereignis { $event }:
advice-review-details = Details anzeigen
advice-review = Rückblick
advice-choices = Wie oft du womit gewinnst
advice-rivals = Wie nah die anderen dran sind
