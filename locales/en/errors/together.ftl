### What a shared table refuses.

together-error-rules-for-one = these rules are for one player, so choose others to play together
together-error-no-person = leave at least one seat open for a person
together-error-full = this table has no open seat
together-error-name-taken = somebody at this table is already called { $name }
together-error-suspect-taken = somebody else has already chosen { $suspect }
together-error-no-such-seat = no person sits in that seat
together-error-not-dealt = the game starts when every seat is taken
together-error-not-over = the game is not over yet
together-error-only-opener = only whoever opened the table can do that
together-error-not-seated = you have no seat at this table
together-error-stood-in-for = the computer is playing for you; ask whoever opened the table for your seat
together-error-too-much-help = that is more help than this table allows
together-error-no-hints = you are playing without hints
