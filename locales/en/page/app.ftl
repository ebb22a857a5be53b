### What web/src/app says.

app-unsaved = Your games are not saved, as this browser's storage is blocked or full. Back them up before you close the page.
app-entries-kept = { $trouble } Your entries are kept.
app-waiting = Waiting…
app-server-failed = The server is not working just now (error { $status }).
app-server-gone = The server does not answer. Is clue serve still running?
app-server-slow = The server has not answered in { $seconds } seconds.
app-solver-failed = The solver has failed ({ $cause }).
app-no-solver = The solver could not be loaded. Reload the page.
app-wrong-server = Something else answered in place of the server. Check the Wi-Fi.
app-no-language = That language could not be loaded. Try again when you are online.
app-dismiss = Dismiss
app-no-such-game = That game is not kept in this browser.
app-working = Working it out…
app-retry = Try again
