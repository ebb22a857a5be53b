### What web/src/app says.

app-unsaved = Le tue partite non vengono salvate, perché la memoria di questo browser è bloccata o piena. Fai un backup prima di chiudere la pagina.
app-entries-kept = { $trouble } Le tue annotazioni sono al sicuro.
app-waiting = In attesa…
app-server-failed = Al momento il server non funziona (errore { $status }).
app-server-gone = Il server non risponde. Hai ancora clue serve in esecuzione?
app-server-slow = Il server non risponde da { $seconds } secondi.
app-solver-failed = Il calcolo non è riuscito ({ $cause }).
app-no-solver = Non è stato possibile caricare il motore di calcolo. Ricarica la pagina.
app-wrong-server = Al posto del server ha risposto qualcos'altro. Controlla il Wi-Fi.
app-no-language = Non è stato possibile caricare quella lingua. Riprova quando sei in linea.
app-dismiss = Chiudi
app-no-such-game = Quella partita non è salvata in questo browser.
app-working = Calcolo in corso…
app-retry = Riprova
