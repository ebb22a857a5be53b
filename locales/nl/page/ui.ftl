### What web/src/ui says.

ui-home = Terug naar het eerste scherm
ui-menu = Menu
ui-close = Sluiten
ui-hide = Verberg het scherm
ui-hidden = Het scherm is verborgen
ui-show = Tik om het spel te zien
ui-guess = schatting
