### What web/src/ui says.

ui-home = Zurück zur Startseite
ui-menu = Menü
ui-close = Schließen
ui-hide = Bildschirm verbergen
ui-hidden = Der Bildschirm ist verborgen
ui-show = Tippe, um die Partie zu sehen
ui-guess = Vermutung
