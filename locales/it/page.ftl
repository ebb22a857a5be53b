### What the library says only to the page.

page-enter-hand = Annota le mie carte
page-enter-suggestion = Ipotesi di { $name }
page-setup-changed = Le impostazioni sono cambiate.
page-event-changed = Modificato: { $event }
page-classic = Classica
page-classic-about = Tira i dadi e muoviti sul tabellone.
page-speed = Veloce
page-speed-about = Nomina la stanza che vuoi, senza tabellone.
page-all-show = Tutti mostrano
page-all-show-about = Tutti quelli che possono mostrano una carta.
page-cellar = Cantina
page-cellar-about = Risolvi il caso in solitario, in tre tentativi.
page-open-chance = Probabilità che sia così, tra le distribuzioni possibili: { $chance }.
page-proven = Questo è certo.
page-undone = Annullato: { $change }
page-redone = Ripristinato: { $change }
page-habit =
    { $habit ->
        [bluffs] Bluffa
        [never-bluffs] Non bluffa mai
        [repeats] Ripete le carte
        [forgets] Scorda le carte
        [deduces] Nota tutto
       *[careless] Gioca a caso
    }
page-house-rule =
    { $rule ->
        [dice] Quanti dadi
        [look] Guardare le carte coperte
        [leftovers] Le carte che avanzano
        [suggest-again] Un'altra ipotesi nella stessa stanza
        [accuse-from] Dove si può accusare
        [last-player-left] L'ultimo rimasto in gioco
       *[board] Il tabellone
    }
page-house-value =
    { $key ->
        [never] mai
        [when-unrefuted] quando nessuno può mostrare
        [in-rooms] nelle stanze
        [in-the-centre] al centro
        [dealt] distribuite
        [face-up] scoperte
        [face-down] coperte
        [if-called] se ti ci ha portato un'ipotesi
        [yes] sempre
        [anywhere] ovunque
        [a-room] in una stanza
        [the-centre] al centro
        [wins] vince
        [plays-on] continua a giocare
        [classic] classico
        [steps] classico, senza caselle
        [unknown] sconosciuto
        [none] nessuno
       *[other] { $word }
    }
page-put-back = Rimesso al suo posto: { $event }
