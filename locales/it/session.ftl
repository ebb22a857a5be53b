### The companion at the terminal. Of the words that one types, only those of typed.ftl are translated.

session-help =
    Eventi. Bastano le prime lettere dei nomi, e l'ordine delle carte è libero.
      plum corda studio > bob           ipotesi di chi è di turno; Bob mostra
      ann: plum corda studio > bob cor  ipotesi di Ann; vedi Bob mostrare la Corda
    { "  ." }.. > nessuno                     nessuno ha potuto mostrare una carta
    { "  ." }.. > bob, dan corda              mostrano in più d'uno   ... > dan, skip cat
      plum corda studio                 ancora senza risposta: quale carta mostrare?
      avanti                            chi è di turno non fa ipotesi
      bob ha corda    bob senza corda studio    busta ha plum    hand CARTE
      bob accusa > sbagliata            l'ultima ipotesi, o altre carte; o > giusta
      bob ha corda o pugnale    nessuno ha studio    plum corda missed > bob
      bob asks cat corda pugnale > sì    bob reveals corda [to cat]    bob peeks cat
      bob asks cat corda > unheard      non hai sentito la risposta
      bob is out    bob moves studio    ... > bob, doubt cat
    Domande
      griglia   probabilità   perché CARTA [CHI]   storia   accusa?
      consiglio [STANZE]   dettagli [STANZE]   seen (quali tue carte hanno visto)
      if EVENTO (una prova, che non viene salvata)
    Sul tabellone. Un LUOGO è una stanza, start o RIGA,COLONNA.
      tiro 8 [from LUOGO]   from LUOGO   mappa   [CHI] moves STANZA o RIGA,COLONNA
    { "  [" }CHI] passaggio   [CHI] stays (per fare un'ipotesi senza muoversi)
      pawn plum   pawns plum verde ? (in ordine di turno)   house [REGOLA VALORE]
    Sviste
      audit   conferma [N [CHI]]   sbagliata [N] [VERSIONE GIUSTA]   doubt N [CHI]
      rate 5% (quanto spesso si passa per sbaglio)
    Correzioni
      annulla   ripristina   edit N EVENTO   insert N EVENTO   delete N
      note N TESTO   size bob 4   sizes 5 5 4 4   seats ann cat bob
      spare corda 1 (scoperte e coperte)   rename bob rob   io bob   rules speed
    Abitudini, per i consigli
      bob bluffs, never bluffs, repeats, forgets, deduces, is careless,
      has no habits
    Per tenere una riga impossibile: mend LETTERA, mend N EVENTO, drop N o unsure.
    Per smettere scrivi esci. Tutto ciò che è stato accettato è già salvato.
    { "" }
session-repair-prompt = correggi
session-over-prompt = fine
session-how-to-repair = Correggi con mend LETTERA, edit N EVENTO, delete N, size o seats. Se non sai dov'è la svista, scrivi unsure. audit elenca tutte le supposizioni.
session-not-recorded = Non annotato.
session-how-to-keep = Se la nuova riga è sbagliata, basta riscriverla. Per tenerla: mend LETTERA accetta una delle supposizioni qui sopra, mend N > RISPOSTA o mend N EVENTO riscrive un evento e drop N ne elimina uno. Se non sai dov'è la svista, scrivi unsure. audit elenca tutte le supposizioni.
session-repair-is-held = Resta un conflitto. La correzione è in sospeso insieme alla nuova riga, e verrà salvata solo se un'altra elimina il conflitto.
session-log-is-as-it-was = Il registro è rimasto com'era.
session-add-the-answer = Non viene annotato nulla finché non aggiungi la risposta, ad esempio: > bob
session-name-the-shown-card = Indica la carta che hai mostrato, ad esempio > io corda, così il programma potrà consigliarti di mostrare ancora quella.
session-how-to-accuse = Poi scrivi: io accuso CARTE > giusta, oppure > sbagliata
session-see-review = Con clue review puoi analizzare la partita.
session-no-pile-after-all = Se hai in mano così tante carte, non ne resta nessuna coperta.
session-take-a-look = Puoi guardare una carta coperta. Poi scrivi: undealt ha CARTA
session-what-if = Se andasse così (prova non salvata):
session-greeting =
    { $file } contiene { $events ->
        [one] { $events } evento
       *[other] { $events } eventi
    }. Scrivi una riga come "plum corda studio > bob", oppure aiuto.
session-nothing-recorded = Non è stato annotato nulla: { $cause }
session-dropped = L'ipotesi ({ $cards }) viene scartata, perché non ha una risposta.
session-skipped = { $name } non fa ipotesi.
session-suggests = { $name } fa un'ipotesi: { $cards }.
session-would-prove = Così la soluzione sarebbe certa: { $cards }.
session-cannot-happen = Non può succedere: { $cause }.
session-setup-checked = Le impostazioni risultano ora controllate.
session-event-checked = L'evento { $number } risulta ora controllato.
session-event-gone = Eliminato: { $event }
session-note-gone = Eliminata la nota dell'evento { $number }: "{ $note }"
session-event-count =
    Ora il registro contiene { $count ->
        [one] { $count } evento
       *[other] { $count } eventi
    }.
session-new-game = Nuova partita. Con Invio accetti la risposta tra parentesi, con indietro torni alla domanda precedente. Edizioni: { $editions }.
session-players = { $count } giocatori: { $names }.
session-if-all-are-dealt = Se da voi si distribuiscono tutte le carte, rispondi nessuna.
session-name-face-up = Indica quelle scoperte.
session-ask-edition = Edizione [{ $usual }]
session-ask-players = I giocatori in ordine di turno, a partire da chi comincia
session-ask-viewer = Tu chi sei (- se guardi soltanto) [{ $usual }]
session-ask-rules = Regole: { $names } [{ $usual }]
session-ask-spare =
    Carte in più: i nomi di quelle scoperte, il numero di quelle coperte [{ $usual ->
        [0] nessuna
       *[other] { $usual }
    }]
session-ask-sizes = Quante carte ha ognuno, { $fewest } o { $most }, in ordine di turno [Invio se non lo sai]
session-ask-hand = La tua mano ({ $cards })
session-ask-pawns = Le pedine in ordine di turno, o solo la tua [Invio per saltare]
