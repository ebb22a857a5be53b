### What web/src/board says.

board-picture = The board
board-as-entered = Where I last suggested or stopped
board-at-start = On my start square
board-on-square = On the square that I tapped
board-where = Where are you? You can also tap the board.
board-stopped = I stopped there
board-reach = Which rooms can you reach?
board-rolled = What did you roll?
board-own-reach = Name the rooms in reach instead
board-in-words = The way in words
board-chances = How often a roll gets you there
