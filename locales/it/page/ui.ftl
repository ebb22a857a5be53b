### What web/src/ui says.

ui-home = Torna alla prima schermata
ui-menu = Menu
ui-close = Chiudi
ui-hide = Nascondi lo schermo
ui-hidden = Lo schermo è nascosto
ui-show = Tocca per vedere la partita
ui-guess = supposizione
