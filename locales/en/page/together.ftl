### What web/src/together says.

together-cover = Hide my cards
together-seats = Let the computer stand in for somebody
together-show-table = Show the table on a big screen
together-other-code = Type another code
together-pass-to = Pass the phone to { $name }
together-free-seat = Free the seat
together-who-plays = Who plays seat { $number }
together-away = not connected
together-person = A person
together-type-the-code = Type the six letters that the table shows.
together-code-field = Has somebody opened a table? Type its code.
together-join = Join
together-any-suspect = Any suspect
together-name-of = The name of player { $number }
together-suspect-of = The suspect of player { $number }
together-help-of = The help for player { $number }
together-seat = Player { $number }
together-own-phones = Our own phones
together-own-phones-about = The others join by a code.
together-one-phone = One phone
together-one-phone-about = You pass it round.
together-needs-server = Here you pass one phone round. To play on your own phones, run clue serve --lan on a computer.
together-or-open = Or open a table
together-which-phones = What will you play on?
together-players = How many players in all?
together-open = Open the table
together-most-help = What is the most help that anybody may have?
together-local-only = Only this computer can reach the table. For phones, stop clue serve and start it again as clue serve --lan. The table will still be here.
together-qr = The link as a QR code
together-how-to-join = Scan the picture with a phone's camera. Or open { $page }, tap Play together, and type these letters.
together-move-seat = Go on with another device
together-move-seat-about = Open this on your other device. Keep it to yourself: whoever has it can see your cards and make your moves.
together-i-am = I am { $name }
together-look-at-own = Somebody else wants to see their cards
together-play-too = Are you playing on this device?
together-your-name = What is your name?
together-or-watch = Everybody sees how much help you have. A screen that takes no seat shows the table to all, without anybody's cards.
together-seats-left =
    The game starts when { $count ->
        [one] one more player has
       *[other] { $count } more players have
    } joined.
together-name-first = Type your name first.
together-table = Table { $code }
together-take-seat = Take a seat
together-lost = The connection is lost. The game will go on by itself when it is back.
