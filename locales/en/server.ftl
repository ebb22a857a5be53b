### What the server refuses.

server-no-such-page = there is no such page
server-other-site = the request comes from another site; clue serve --host NAME allows a name of yours
server-malformed = the request's body is malformed or cut short
server-too-slow = the request took too long to arrive
server-busy = the server is busy; try again in a moment
server-failed = the solver failed
server-not-small = this request may have at most { $size } KiB
server-no-token = you have no place at this table, or the table has been cleared
server-no-such-table = there is no table with that code; check its six letters
server-too-many-guesses = too many wrong codes were tried; wait a minute, and try again
server-too-many-tables = this server has as many tables as it can keep; try again later
server-too-many-own-tables = you have opened too many tables; finish a game first
server-too-many-streams = too many screens are following this table or this server; close one
server-elsewhere = another clue serve has this table; use that one, or stop it
server-not-kept = the server could not read or write the table on its disk ({ $cause }), so nothing has changed
