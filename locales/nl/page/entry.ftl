### What web/src/entry says.

entry-offer-proven = Vul de bewezen kaarten in
entry-offer-advised = Vul het advies in
entry-offer-last = Vul de laatste verdenking in
entry-several = Meer kaarten getoond, of niet iedereen gevraagd
entry-doubtful = Aan wiens antwoord twijfel je?
entry-confirmed = Wie heeft nog eens gekeken?
entry-exempt = Welke kaarten mocht niemand volgens de regels laten zien?
entry-seen-by = Wie zag het nog meer?
entry-by-card = Elke kaart kreeg een eigen antwoord
entry-right-cards = Welke kaarten waren goed?
entry-suppose = Probeer zonder op te slaan
entry-note = Een notitie
entry-number = Het nummer in het verloop
entry-bad-number = Geef een geheel getal van 1 tot en met { $last }.
entry-start-over = Opnieuw
entry-kind-suggest = verdenkt
entry-kind-accuse = beschuldigt
entry-kind-reveal = Ik zag een kaart
entry-whose-card = Van wie is de kaart?
entry-kind-reveal-to-all = Iedereen zag een kaart
entry-kind-hand = Een hele hand
entry-whose-hand = Van wie is de hand?
entry-kind-lacks = Iemand heeft kaarten niet
entry-who-lacks = Wie heeft ze niet?
entry-kind-has-one = Iemand heeft een van deze kaarten
entry-who-has-one = Wie heeft er een van?
entry-kind-unheld = Niemand heeft deze kaarten
entry-kind-ask = stelt een vraag
entry-kind-peek = Iemand bekeek een kaart
entry-who-peeked = Wie bekeek een kaart?
entry-kind-out = Iemand is af
entry-who-is-out = Wie is er af?
entry-kind-move = Iemand heeft gelopen
entry-who-moved = Wie heeft er gelopen?
entry-refused = Dit is niet ingevoerd: { $entry } { $why }
entry-mend = Verbeteren
entry-title-edit = Wijzig gebeurtenis { $number }
entry-title-insert = Vóór gebeurtenis { $number }
entry-what-if = Wat als? Niets wordt opgeslagen
entry-title-hand = Welke kaarten heb je?
entry-title = Wat is er gebeurd?
entry-who = Wie
entry-kind = Type gebeurtenis
entry-more = Meer opties
entry-missed = Niet gehoord
entry-see-what-follows = Kijk wat eruit volgt
entry-save-hand =
    { $isKnown ->
        [yes] Sla { $count } van { $most } kaarten op
       *[no] { $count ->
            [one] Sla { $count } kaart op (een hand heeft er { $fewest } of { $most })
           *[other] Sla { $count } kaarten op (een hand heeft er { $fewest } of { $most })
        }
    }
entry-save-shows = Opslaan: { $count } getoond
entry-save = Opslaan
entry-resize = Andere handgrootte
entry-try-another = Probeer iets anders
entry-it-happened = Echt gebeurd: opslaan
entry-if-asked = Moet jij antwoorden, laat dan de kaart { $card } zien: { $reason }.
entry-who-showed = Wie liet een kaart zien?
entry-nobody = Niemand
entry-which-card-mine = Welke kaart liet je zien?
entry-which-card = Welke kaart liet { $name } zien?
entry-forgotten = Vergeten
entry-not-seen = Niet gezien
entry-not-asked = Aan wie is het niet gevraagd?
entry-was-it-right = Was de beschuldiging goed?
entry-right = Die was goed
entry-wrong = Die was fout
entry-peeked-at = Van wie was de kaart?
