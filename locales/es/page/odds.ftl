### What web/src/odds says.

odds-leads = { $name }: va en cabeza { $card }.
odds-exact = Los sobres más probables
odds-exact-about = Estas probabilidades cuentan todas las formas en que se han podido repartir las cartas. { $deals }.
odds-likely = Según cómo juegan los demás
odds-seen = Lo que han visto los demás de mis cartas
odds-chart = Cómo han cambiado las probabilidades
odds-audit = ¿Y si hay algo mal anotado?
