### What web/src/odds says.

odds-leads = { $name }: in testa c'è { $card }.
odds-exact = Le buste più probabili
odds-exact-about = Queste probabilità contano tutti i modi in cui le carte possono essere state distribuite. { $deals }.
odds-likely = In base a come giocano gli altri
odds-seen = Quali mie carte hanno visto gli altri
odds-chart = Come sono cambiate le probabilità
odds-audit = E se un'annotazione fosse sbagliata?
