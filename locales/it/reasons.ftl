### What frames a proof.

reasons-not-minimal = Il calcolo si è fermato prima di dimostrare che servono tutti.
reasons-by-resolution = Per risoluzione, dove possessore:carta indica che quel possessore ha quella carta:
reasons-nothing-to-prove = La casella è in sospeso, quindi non c'è niente da dimostrare.
reasons-no-bearing = Finora nessun evento ha detto molto in proposito.
reasons-no-short-proof = Non è stata trovata una dimostrazione per risoluzione abbastanza breve da leggere.
reasons-has = { $name } ha { CARD($card, "the") }
reasons-does-not-have = { $name } non ha { CARD($card, "the") }
reasons-may-have = { $name } potrebbe avere { CARD($card, "the") }
reasons-open = Non si sa ancora se { $fact }. Probabilità, tra le distribuzioni possibili: { $chance }.
reasons-from-setup = { $claim }. Per dedurlo bastano le impostazioni.
reasons-from-events = { $claim }. Lo si deduce guardando { $events }.
reasons-shift = Così la probabilità è passata da { $before } a { $after }.
reasons-given-denial = supponiamo il contrario
reasons-given-face-up = le carte scoperte
reasons-given-one-place = { CARD($card, "the") } è in un solo posto
reasons-given-hand-size = quante carte ha { $name }
reasons-resolved = { $first } e { $second }, su { $variable }
