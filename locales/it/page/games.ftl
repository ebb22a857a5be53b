### What web/src/games says.

games-options = Opzioni per { $title }
games-unreadable = Una partita che questa versione non può aprire
games-numbered = Partita { $number }, { $time }
games-copy = { $name } (copia)
games-about =
    { $players }. { $count ->
        [one] { $count } evento
       *[other] { $count } eventi
    }.
games-unfinished = { $rules }. Non è finita.
games-finished =
    { $rules }. { $hasWon ->
        [yes] Hai vinto.
       *[no] Non hai vinto.
    }
games-record =
    { $rules }: hai vinto { $wins } { $wins ->
        [one] partita
       *[other] partite
    } su { $count }.
games-record-quick =
    In { $quick } { $quick ->
        [one] partita
       *[other] partite
    } hai tenuto il passo dell'esperto.
games-erase-question = Vuoi cancellare questa partita per sempre?
games-bring-back = Recupera
games-delete = Elimina
games-download = Scarica
games-erase = Cancella per sempre
games-this-game = Questa partita
games-files = Un file può essere il registro di una partita, una partita salvata o un backup. Le tue partite sono salvate solo in questo browser.
games-none = Non hai ancora nessuna partita.
games-real = A un tavolo vero
games-deleted = Eliminate
games-title = Le tue partite
