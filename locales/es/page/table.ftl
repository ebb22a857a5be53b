### What web/src/table says.

table-waiting-command =
    { $kind ->
        [undo] Deshacer.
        [redo] Rehacer.
       *[skip] Sin sugerencia.
    }
table-waiting-answered = { $named }; { $refuter } enseña una carta.
table-more-guesses = Ver { $count } más
table-apply = Sí, corregirlo
table-likely-slips = ¿Ha sido algo de esto?
table-cannot-tell = No lo sé; seguir igualmente
table-conflicting = Las jugadas que se contradicen
table-grid-stops = La hoja de abajo se detiene antes de la jugada { $number }.
table-slip-rate = ¿Con qué frecuencia pasa alguien por error?
table-redo = Rehacer lo deshecho
table-edit-setup = Cambiar jugadores o reglas
table-review = Repasar la partida
table-summary = Imprimir o compartir la partida
table-export = Descargar el registro
table-play-on = Seguir jugando tras el final
table-leave = Salir; la partida se guarda
table-grid = Hoja
table-odds = Pronóstico
table-board = Tablero
table-story = Historial
table-kept = Queda para luego: { $entry }
table-finish-entry = Acabar de anotar
table-skip = Saltar turno
table-accuse = Acusar
table-undo = Deshacer
table-rewind = Mirar atrás
table-back-to-now = Volver al presente
table-entry-options = Opciones de la jugada { $number }
table-more-entries = Mira atrás para ver las demás jugadas.
table-news = Lo que demuestra la última jugada
table-story-title = Lo que ha pasado
table-edit-entry = Cambiarla
table-insert-entry = Añadir una jugada antes
table-view-entry = Ver cómo quedó la hoja
table-delete-entry = Borrarla
table-entry = Jugada { $number }
table-stale = Sin actualizar
table-stale-text = La hoja aún no tiene tus últimas anotaciones.
table-past = Tras la jugada { $at } de { $count }
table-nothing-yet = Todavía no ha pasado nada.
table-conflict = Algo no cuadra
table-conflict-text = Hay jugadas que no pueden ser ciertas a la vez.
table-conflict-link = Arreglarlo
table-warning = Comprueba una anotación
table-first = Para empezar
table-first-text = Anota las cartas que te han repartido.
table-teaching = Tus propias marcas
table-teaching-text = Marca lo que te dice cada jugada.
table-ask-advice = Pedir consejo
table-no-advice = Sin consejo
table-thinking = Un momento
table-why = ¿Por qué?
table-no-tips = Quitar estos avisos
table-tip =
    { $step ->
        [0] Toca el botón grande cada vez que alguien haga una sugerencia. Si no la hace, salta su turno.
        [1] Un ✓ significa «la tiene» y una cruz, «no la tiene». Toca una casilla para ver el motivo.
       *[other] Arriba siempre pone qué hacer. La flecha de abajo deshace un error.
    }
table-entry-tip = Toca las cartas que se han nombrado, y luego quién ha enseñado una. Con el último toque se guarda.
table-changed-meanwhile = La partida ha cambiado mientras tanto, así que esto no se ha anotado. Si sigue valiendo, vuelve a intentarlo.
table-still-behind = Todavía se están calculando los cambios anteriores. Vuelve a intentarlo cuando aparezcan.
table-summary-title = Cluedo, { $time }
table-print = Imprimir
table-share = Compartir
table-summary-sheet = La partida en un folio
table-news-count =
    { $count ->
        [one] { $count } dato nuevo
       *[other] { $count } datos nuevos
    }.
