### What web/src/odds says.

odds-leads = { $name } : la carte { $card } est en tête.
odds-exact = Les enveloppes les plus probables
odds-exact-about = Ces chances comptent toutes les façons dont les cartes ont pu être distribuées. { $deals }.
odds-likely = D'après le jeu des autres
odds-seen = Ce que les autres ont vu de mes cartes
odds-chart = L'évolution des chances
odds-audit = Et si une saisie était fausse ?
