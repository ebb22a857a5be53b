### What web/src/app says.

app-unsaved = Tus partidas no se están guardando, porque el almacenamiento de este navegador está bloqueado o lleno. Haz una copia de seguridad antes de cerrar la página.
app-entries-kept = { $trouble } Tus anotaciones se conservan.
app-waiting = Esperando…
app-server-failed = El servidor no funciona en este momento (error { $status }).
app-server-gone = El servidor no responde. ¿Sigue en marcha clue serve?
app-server-slow = El servidor lleva { $seconds } segundos sin responder.
app-solver-failed = El motor de cálculo ha fallado ({ $cause }).
app-no-solver = No se ha podido cargar el motor de cálculo. Vuelve a cargar la página.
app-wrong-server = Ha respondido otra cosa en lugar del servidor. Comprueba el wifi.
app-no-language = No se ha podido cargar ese idioma. Vuelve a intentarlo cuando tengas conexión.
app-dismiss = Cerrar
app-no-such-game = Esa partida no está guardada en este navegador.
app-working = Calculando…
app-retry = Reintentar
