### What web/src/app says.

app-unsaved = Je spellen worden niet opgeslagen, want de opslag van deze browser is geblokkeerd of vol. Maak een back-up voordat je de pagina sluit.
app-entries-kept = { $trouble } Je invoer blijft bewaard.
app-waiting = Even wachten…
app-server-failed = De server werkt op dit moment niet (fout { $status }).
app-server-gone = De server antwoordt niet. Draait clue serve nog?
app-server-slow = De server heeft al { $seconds } seconden niet geantwoord.
app-solver-failed = De berekening is mislukt ({ $cause }).
app-no-solver = Het rekenprogramma kon niet worden geladen. Laad de pagina opnieuw.
app-wrong-server = Het antwoord kwam niet van de server, maar van iets anders. Controleer de wifi.
app-no-language = Die taal kon niet worden geladen. Probeer het opnieuw als je online bent.
app-dismiss = Sluiten
app-no-such-game = Dat spel is niet in deze browser opgeslagen.
app-working = Even rekenen…
app-retry = Probeer opnieuw
