### What web/src/games says.

games-options = Opciones de { $title }
games-unreadable = Una partida que esta versión no puede abrir
games-numbered = Partida { $number }, { $time }
games-copy = { $name } (copia)
games-about =
    { $players }. { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }.
games-unfinished = { $rules }. Está sin terminar.
games-finished =
    { $rules }. { $hasWon ->
        [yes] Ganaste.
       *[no] No ganaste.
    }
games-record =
    { $rules }: has ganado { $wins } de { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }.
games-record-quick = En { $quick } has ido tan rápido como el experto.
games-erase-question = ¿Eliminar esta partida para siempre?
games-bring-back = Recuperar
games-delete = Borrar
games-download = Descargar
games-erase = Eliminar para siempre
games-this-game = Esta partida
games-files = Un archivo puede ser el registro de una partida, una partida guardada o una copia de seguridad. Tus partidas solo se guardan en este navegador.
games-none = Todavía no tienes partidas.
games-real = En una mesa de verdad
games-deleted = Borradas
games-title = Tus partidas
