### What the server refuses.

server-no-such-page = die pagina bestaat niet
server-other-site = het verzoek komt van een andere site; met clue serve --host NAAM sta je een eigen naam toe
server-malformed = de inhoud van het verzoek is ongeldig of onvolledig
server-too-slow = het verzoek was te lang onderweg
server-busy = de server is bezet; probeer het zo nog eens
server-failed = de berekening is mislukt
server-not-small = dit verzoek mag hoogstens { $size } KiB groot zijn
server-no-token = je hebt geen plaats aan deze tafel, of de tafel is opgeruimd
server-no-such-table = er is geen tafel met die code; controleer de zes letters
server-too-many-guesses = er zijn te veel foute codes geprobeerd; wacht een minuut en probeer het opnieuw
server-too-many-tables = op deze server passen niet meer tafels; probeer het later nog eens
server-too-many-own-tables = je hebt te veel tafels geopend; speel eerst een spel uit
server-too-many-streams = te veel schermen volgen deze tafel of deze server; sluit er een
server-elsewhere = een andere clue serve heeft deze tafel; gebruik die, of stop die
server-not-kept = de server kon de tafel niet van schijf lezen of opslaan ({ $cause }), dus er is niets veranderd
