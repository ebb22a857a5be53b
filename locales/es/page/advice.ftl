### What web/src/advice says.

advice-enter-it = Anotar esa sugerencia
advice-show-figures = Ver las cifras
advice-reason = El motivo
advice-choices-alone = Tus opciones
advice-leading = Lo que parece haber en el sobre
advice-leading-about = Esto se basa en cómo juegan los demás, así que no coincide con las probabilidades exactas de la hoja.
advice-figures = Las cifras
advice-at-entry = Jugada { $event }:
advice-review-details = Ver los detalles
advice-review = Repaso
advice-choices = Cuántas veces gana cada opción
advice-rivals = Lo cerca que están los demás
