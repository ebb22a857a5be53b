### What the server refuses.

server-no-such-page = diese Seite gibt es nicht
server-other-site = die Anfrage kommt von einer anderen Website; mit clue serve --host NAME erlaubst du einen eigenen Namen
server-malformed = der Inhalt der Anfrage ist fehlerhaft oder unvollständig
server-too-slow = die Anfrage war zu lange unterwegs
server-busy = der Server ist ausgelastet; versuch es gleich noch einmal
server-failed = die Berechnung ist fehlgeschlagen
server-not-small = diese Anfrage darf höchstens { $size } KiB groß sein
server-no-token = du hast keinen Platz an diesem Tisch, oder der Tisch wurde abgeräumt
server-no-such-table = es gibt keinen Tisch mit diesem Code; prüfe die sechs Buchstaben
server-too-many-guesses = es wurden zu viele falsche Codes probiert; warte eine Minute und versuch es dann noch einmal
server-too-many-tables = auf diesem Server ist kein Platz für weitere Tische; versuch es später noch einmal
server-too-many-own-tables = du hast zu viele Tische eröffnet; spiel erst eine Partie zu Ende
server-too-many-streams = zu viele Bildschirme verfolgen diesen Tisch oder diesen Server; schließe einen davon
server-elsewhere = dieser Tisch läuft in einem anderen clue serve; spiel dort weiter oder beende es
server-not-kept = der Server konnte den Tisch nicht von der Festplatte lesen oder dort speichern ({ $cause }), deshalb hat sich nichts geändert
