### What web/src/ui says.

ui-home = Retour à l'accueil
ui-menu = Menu
ui-close = Fermer
ui-hide = Masquer l'écran
ui-hidden = L'écran est masqué
ui-show = Touchez pour afficher la partie
ui-guess = estimation
