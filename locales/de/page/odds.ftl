### What web/src/odds says.

odds-leads = { $name }: { $card } liegt vorn.
odds-exact = Die wahrscheinlichsten Umschläge
odds-exact-about = Für diese Chancen zählt jede Verteilung der Karten gleich viel. { $deals }.
odds-likely = Nach der Spielweise der anderen
odds-seen = Was die anderen von meinen Karten kennen
odds-chart = Wie sich die Chancen entwickelt haben
odds-audit = Und wenn ein Eintrag falsch ist?
