### What web/src/keeping says.

keeping-not-utf8 = La línea { $line } no está en UTF-8. Abre el archivo en tu editor y guárdalo como UTF-8.
keeping-selected = Ya está seleccionado. Cópialo desde ahí.
keeping-copied = Se ha copiado.
keeping-later-backup = Esta copia de seguridad es de una versión posterior de la página. No se ha restaurado nada.
keeping-damaged-backup = Esta copia de seguridad está dañada o cortada. No se ha restaurado nada.
keeping-nothing-new = Todo lo de esta copia de seguridad ya está aquí.
keeping-restored =
    La copia de seguridad ha traído { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $decks ->
        [one] { $decks } baraja
       *[other] { $decks } barajas
    } y { $groups ->
        [one] { $groups } grupo
       *[other] { $groups } grupos
    }.
keeping-already-here = Esta partida ya estaba aquí.
keeping-too-large = Este archivo supera el límite de { $most } MiB.
keeping-open-file = Abrir un archivo
keeping-install-title = Añadir Cluedo a la pantalla de inicio
keeping-install-why = Safari elimina tus partidas si pasas siete días sin entrar. En la pantalla de inicio se conservan.
keeping-install-copy = Copia las partidas que tienes aquí con el botón de abajo.
keeping-install-share = Toca el botón Compartir de Safari, y luego «Añadir a pantalla de inicio».
keeping-install-open = Abre Cluedo desde su nuevo icono.
keeping-install-paste = Allí, toca «Traer mis partidas de Safari».
keeping-my-games = Mis partidas
keeping-stay = Seguir en Safari
keeping-copy-games = Copiar mis partidas
keeping-bring-games = Traer mis partidas de Safari
keeping-paste-how = Abre Cluedo en Safari y toca «Tus partidas», luego «Añadir Cluedo a la pantalla de inicio» y luego «Copiar mis partidas». Después, pégalas aquí.
keeping-paste-here = Pega aquí
keeping-back-up = Hacer copia de todo
keeping-at-risk =
    { $count ->
        [one] Hay una partida terminada que solo está guardada
       *[other] Hay { $count } partidas terminadas que solo están guardadas
    } en este navegador, que algún día podría borrar sus datos.
keeping-not-now = Ahora no
keeping-not-a-game = Este archivo no es una partida de Cluedo ni una copia de seguridad que se pueda abrir. { $cause }
keeping-work-restored = Has recuperado tu trabajo del aula.
