### What web/src/advice says.

advice-enter-it = Voer die verdenking in
advice-show-figures = Toon de cijfers
advice-reason = De reden
advice-choices-alone = Je keuzes
advice-leading = Wat er in de envelop lijkt te zitten
advice-leading-about = Dit gaat af op hoe de anderen spelen, en wijkt dus af van de exacte kansen in het schema.
advice-figures = De cijfers
advice-at-entry = Gebeurtenis { $event }:
advice-review-details = Toon de details
advice-review = Terugblik
advice-choices = De winkans per keuze
advice-rivals = Hoe dichtbij de anderen zijn
