### What web/src/setup says.

setup-kind = Categoria { $number }
setup-remove-kind = Vuoi togliere { $name } e le sue carte?
setup-cards-of = { $title }: le carte
setup-are-suspects = Sono i sospettati
setup-are-rooms = Sono le stanze
setup-forget-deck-question = Vuoi eliminare il mazzo { $name }? Le partite che lo usano lo conservano.
setup-deck-name = Come si chiama il mazzo?
setup-deck-how = Scrivi una carta per riga, oppure separale con virgole o punti e virgola. La busta contiene una carta di ogni categoria.
setup-add-kind = Aggiungi una categoria
setup-forget-deck = Elimina questo mazzo
setup-discard = Scarta
setup-discard-question = Vuoi scartare le modifiche a questo mazzo?
setup-keep-deck = Salva il mazzo
setup-me = Io
setup-is-me = { $title } sono io
setup-move-up = Sposta { $title } più su
setup-remove = Togli { $title }
setup-players = Chi gioca, in ordine di turno?
setup-add-player = Aggiungi giocatore
setup-watching = Guardo soltanto
setup-renaming = Tutti gli eventi di { $was } passano a { $name }.
setup-not-known = Non si sa
setup-pawn = Pedina
setup-size = Carte
setup-habit = Abitudine
setup-details-about = È tutto facoltativo. Le pedine servono a dirti dove andare, le abitudini a darti consigli migliori.
setup-group-name = Come si chiama questo gruppo?
setup-forget-group-question = Vuoi eliminare il gruppo { $name }?
setup-seat-group = Quale gruppo gioca?
setup-keep-group = Salva i giocatori come gruppo
setup-forget-group = Elimina questo gruppo
setup-misfit =
    Per { $name } hai annotato { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }. Correggi la mano perché il numero torni.
setup-player = Giocatore { $number }
setup-not-a-count = "{ $text }" non è un numero intero di carte.
setup-who-am-i = Tocca Io accanto al tuo nome, oppure indica che guardi soltanto.
setup-own-deck = Un mazzo mio
setup-edition = Con quale edizione giochi?
setup-edit-cards = Modifica le carte
setup-hand = Quali carte ha { $name }? Devono essere tante quante ne ha in mano.
setup-own-map = Una mappa mia
setup-as-in-the-box = Come da regolamento: { $usual }
setup-rules = Regole
setup-face-down = Quante carte restano coperte?
setup-face-up = Quali carte restano scoperte?
setup-house-rules = Regole della casa
setup-marking = Chi compila la griglia?
setup-marking-solver = La pagina
setup-marking-solver-about = Segna tutto ciò che è certo e dà consigli.
setup-marking-me = Io
setup-marking-me-about = La pagina controlla i miei segni quando lo chiedo.
setup-details = Pedine, carte in mano e abitudini
setup-spare = Regole e carte in più
setup-groups = I gruppi con cui giochi spesso
setup-save = Salva le impostazioni
setup-start = Inizia la partita
setup-title = Impostazioni
setup-my-deck = Il mio mazzo
setup-deck-needs-name = Il mazzo deve avere un nome.
setup-deck-name-taken = Hai già un mazzo che si chiama { $name }.
setup-deck-needs-rooms = Indica quale categoria contiene le stanze.
setup-deck-roles = Una categoria non può contenere sia le stanze sia i sospettati.
setup-edition-about = Tra le sue carte: { $about }.
