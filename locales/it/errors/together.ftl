### What a shared table refuses.

together-error-rules-for-one = queste regole sono per un solo giocatore, quindi scegline altre per giocare insieme
together-error-no-person = lascia almeno un posto libero per una persona
together-error-full = a questo tavolo non ci sono posti liberi
together-error-name-taken = a questo tavolo c'è già qualcuno che si chiama { $name }
together-error-suspect-taken = qualcun altro ha già scelto { CARD($suspect, "the") }
together-error-no-such-seat = a quel posto non siede nessuna persona
together-error-not-dealt = la partita comincia quando tutti i posti sono occupati
together-error-not-over = la partita non è ancora finita
together-error-only-opener = può farlo solo chi ha aperto il tavolo
together-error-not-seated = non hai un posto a questo tavolo
together-error-stood-in-for = il computer sta giocando al posto tuo; chiedi a chi ha aperto il tavolo di ridarti il posto
together-error-too-much-help = questo tavolo non permette così tanto aiuto
together-error-no-hints = stai giocando senza aiutini
