### What the server refuses.

server-no-such-page = questa pagina non esiste
server-other-site = la richiesta viene da un altro sito; con clue serve --host NOME puoi ammettere un tuo nome
server-malformed = il corpo della richiesta è malformato o incompleto
server-too-slow = la richiesta ci ha messo troppo ad arrivare
server-busy = il server è occupato; riprova tra un momento
server-failed = il calcolo non è riuscito
server-not-small = questa richiesta non può superare { $size } KiB
server-no-token = non hai un posto a questo tavolo, oppure il tavolo è stato chiuso
server-no-such-table = non c'è nessun tavolo con quel codice; controlla le sei lettere
server-too-many-guesses = sono stati provati troppi codici sbagliati; aspetta un minuto e riprova
server-too-many-tables = questo server non può tenere altri tavoli; riprova più tardi
server-too-many-own-tables = hai aperto troppi tavoli; prima finisci una partita
server-too-many-streams = troppi schermi seguono questo tavolo o questo server; chiudine uno
server-elsewhere = questo tavolo è gestito da un altro clue serve; usa quello, oppure fermalo
server-not-kept = il server non è riuscito a leggere o scrivere il tavolo sul disco ({ $cause }), quindi non è cambiato nulla
