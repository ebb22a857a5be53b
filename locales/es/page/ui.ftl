### What web/src/ui says.

ui-home = Volver al inicio
ui-menu = Menú
ui-close = Cerrar
ui-hide = Tapar la pantalla
ui-hidden = La pantalla está tapada
ui-show = Toca para ver la partida
ui-guess = conjetura
