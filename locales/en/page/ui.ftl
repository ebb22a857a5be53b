### What web/src/ui says.

ui-home = Back to the first screen
ui-menu = Menu
ui-close = Close
ui-hide = Hide the screen
ui-hidden = The screen is hidden
ui-show = Tap to show the game
ui-guess = a guess
