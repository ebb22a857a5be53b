### What web/src/advice says.

advice-enter-it = Saisir cette hypothèse
advice-show-figures = Voir les chiffres
advice-reason = La raison
advice-choices-alone = Vos choix
advice-leading = Ce que l'enveloppe semble contenir
advice-leading-about = Ces chiffres tiennent compte du jeu des autres : ils diffèrent donc des chances exactes de la grille.
advice-figures = Les chiffres
advice-at-entry = Événement { $event } :
advice-review-details = Voir les détails
advice-review = Bilan
advice-choices = Vos chances de gagner avec chaque choix
advice-rivals = Où en sont les autres
