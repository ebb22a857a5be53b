### What the server refuses.

server-no-such-page = esa página no existe
server-other-site = la petición viene de otro sitio; con clue serve --host NOMBRE puedes permitir un nombre tuyo
server-malformed = el cuerpo de la petición está mal formado o incompleto
server-too-slow = la petición ha tardado demasiado en llegar
server-busy = el servidor está ocupado; vuelve a intentarlo en un momento
server-failed = el motor de cálculo ha fallado
server-not-small = esta petición puede ocupar { $size } KiB como mucho
server-no-token = no tienes sitio en esta mesa, o la mesa ya se ha recogido
server-no-such-table = no hay ninguna mesa con ese código; revisa sus seis letras
server-too-many-guesses = se han probado demasiados códigos equivocados; espera un minuto y vuelve a intentarlo
server-too-many-tables = en este servidor no caben más mesas; vuelve a intentarlo más tarde
server-too-many-own-tables = has abierto demasiadas mesas; termina antes una partida
server-too-many-streams = hay demasiadas pantallas siguiendo esta mesa o este servidor; cierra alguna
server-elsewhere = esta mesa la tiene otro clue serve; usa ese o detenlo
server-not-kept = el servidor no ha podido leer o escribir la mesa en su disco ({ $cause }), así que no ha cambiado nada
