### What web/src/entry says.

entry-offer-proven = Usa le carte certe
entry-offer-advised = Usa le carte consigliate
entry-offer-last = Usa l'ultima ipotesi
entry-several = Più carte mostrate, o giocatori saltati
entry-doubtful = Sulla risposta di chi hai dei dubbi?
entry-confirmed = Chi ha ricontrollato?
entry-exempt = Quali carte non si potevano mostrare, secondo le regole?
entry-seen-by = Chi altro ha visto?
entry-by-card = Ogni carta ha avuto la sua risposta
entry-right-cards = Quali carte erano giuste?
entry-suppose = Prova senza salvare
entry-note = Una nota
entry-number = Il suo numero nella storia
entry-bad-number = Scrivi un numero intero da 1 a { $last }.
entry-start-over = Ricomincia
entry-kind-suggest = ipotizza
entry-kind-accuse = accusa
entry-kind-reveal = Ho visto una carta
entry-whose-card = Di chi è la carta?
entry-kind-reveal-to-all = Tutti hanno visto una carta
entry-kind-hand = Una mano intera
entry-whose-hand = Di chi è la mano?
entry-kind-lacks = Qualcuno non ha certe carte
entry-who-lacks = Chi non le ha?
entry-kind-has-one = Qualcuno ha una di certe carte
entry-who-has-one = Chi ne ha una?
entry-kind-unheld = Nessuno ha certe carte
entry-kind-ask = fa una domanda
entry-kind-peek = Qualcuno ha sbirciato una carta
entry-who-peeked = Chi ha sbirciato?
entry-kind-out = Qualcuno è fuori
entry-who-is-out = Chi è fuori?
entry-kind-move = Qualcuno ha mosso
entry-who-moved = Chi ha mosso?
entry-refused = Questo non è stato annotato: { $entry } { $why }
entry-mend = Correggi
entry-title-edit = Modifica l'evento { $number }
entry-title-insert = Prima dell'evento { $number }
entry-what-if = E se…? Non si salva nulla
entry-title-hand = Quali carte hai?
entry-title = Che cosa è successo?
entry-who = Chi
entry-kind = Tipo di evento
entry-more = Altre opzioni
entry-missed = Mi è sfuggita
entry-see-what-follows = Vedi che succede
entry-save-hand =
    { $isKnown ->
        [yes] Salva { $count } { $count ->
            [one] carta
           *[other] carte
        } su { $most }
       *[no] Salva { $count } { $count ->
            [one] carta
           *[other] carte
        } (una mano ne ha { $fewest } o { $most })
    }
entry-save-shows =
    Salva: { $count ->
        [one] { $count } ha mostrato
       *[other] { $count } hanno mostrato
    }
entry-save = Salva
entry-resize = Altro numero di carte
entry-try-another = Altra prova
entry-it-happened = È successo: salva
entry-if-asked = Se tocca a te, la carta da mostrare è { $card }: { $reason }.
entry-who-showed = Chi ha mostrato una carta?
entry-nobody = Nessuno
entry-which-card-mine = Quale carta hai mostrato?
entry-which-card = Quale carta ha mostrato { $name }?
entry-forgotten = Non ricordo
entry-not-seen = Non l'ho vista
entry-not-asked = A chi non è stato chiesto?
entry-was-it-right = L'accusa era giusta?
entry-right = Era giusta
entry-wrong = Era sbagliata
entry-peeked-at = Di chi era la carta?
