### Faults of typed lines.

line-error-neither-command-nor-event = { $word } is geen opdracht en geen gebeurtenis; typ help
line-error-is-a-question = een regel met een ? is geen feit; waarom KAART HOUDER vertelt wat er bekend is, en if GEBEURTENIS wat eruit zou volgen
line-error-no-cards-before-arrow = noem de kaarten vóór de >
line-error-arrow-missing-before = vóór { $word } ontbreekt de >, zoals in: pimpel dolk hal > bob
line-error-stray-arrow = alleen een verdenking of een beschuldiging heeft een deel met >
line-error-no-cards = noem ook de kaarten
line-error-no-card-after-or = noem aan beide kanten van "of" een kaart
line-error-no-card-to-explain = noem een kaart, bijvoorbeeld: waarom touw
line-error-no-room = noem minstens één kamer
line-error-no-player = de naam van een speler ontbreekt
line-error-card-comes-first = noem eerst de kaart en dan de houder, bijvoorbeeld: waarom touw bob
line-error-ambiguous-cards = { $text } is niet eenduidig: het kan { $readings } zijn
line-error-word-after-name = { $word } na { $name } betekent hier niets
line-error-showed-alone = eerst komen de kaarten en dan wie er een liet zien, bijvoorbeeld: pimpel dolk hal > bob dolk; zag je een kaart op een andere manier, typ dan NAAM heeft KAART
line-error-passes-alone = noem alleen wie een kaart liet zien, bijvoorbeeld: pimpel dolk hal > bob; spreekt een speler geen verdenking uit, typ dan volgende
line-error-has-takes-one-card = na "heeft" komt één kaart, of meerdere met "of"; typ voor een hele hand NAAM hand KAARTEN
line-error-reveals-one-or-all = na "reveals" komt één kaart, of een hele hand
line-error-no-yes-or-no = sluit een vraag aan één speler af met > ja, > nee, > unheard, of > en de kaart die je zag
line-error-nothing-missed = van elke soort wordt een kaart genoemd, dus er is niets gemist
line-error-no-shower = noem na de > wie een kaart liet zien, of typ het woord niemand
line-error-suggester-shows = { $name } sprak deze verdenking uit en kan dus geen kaart laten zien (zet wie verdenkt vooraan, zoals in ann: ...)
line-error-skipped-shows = { $name } wordt overgeslagen en kan dus geen kaart laten zien
line-error-shows-twice = { $name } wordt twee keer genoemd
line-error-no-answer = het antwoord ontbreekt: sluit af met > en wie een kaart liet zien, of met > niemand
line-error-no-outcome = sluit een beschuldiging af met > goed of > fout
line-error-last-suggestion-is-of = de laatste verdenking was van { $name }, dus noem de kaarten van deze beschuldiging
line-error-no-suggestion-yet = er is geen verdenking om de kaarten uit over te nemen, dus noem ze zelf
line-error-bad-feedback = { $text } betekent hier niets; een uitslag per kaart is "fout all" of "fout but KAARTEN"
line-error-undo-takes-nothing = typ alleen het woord ongedaan of opnieuw; met delete N verwijder je een gebeurtenis
line-error-no-event-number = na { $command } hoort het nummer van een gebeurtenis, van 1 tot en met { $last }; met verloop zie je ze allemaal
line-error-delete-takes-one = delete verwijdert één gebeurtenis per keer
line-error-no-note-text = typ de notitie na het nummer; met note { $number } - verwijder je er een
line-error-no-event-text = typ de gebeurtenis na het nummer, bijvoorbeeld: { $number } ann: pimpel dolk hal > bob
line-error-no-repair-letter = typ mend en de letter van een mogelijke vergissing, of mend N GEBEURTENIS
line-error-no-repair-choice = zet je keuze achter { $typed }: { $choices }
line-error-no-place = noem een kamer, of een vakje met rij en kolom, geteld vanaf 0 linksboven, zoals 7,12
line-error-place-of-pawn-unknown = in het logboek staat niet waar { $name } is; noem de kamer, bijvoorbeeld: move keuken
line-error-no-known-passage = waar { $name } staat, is geen geheime doorgang bekend; noem de kamer, bijvoorbeeld: move keuken
line-error-no-roll = geef op hoeveel je in totaal hebt gegooid, bijvoorbeeld: gooi 8, of gooi 8 from hal
line-error-no-house-value = { $rule } kan { $values } zijn
line-error-pawn-for-each = noem je eigen pion, of op volgorde die van alle { $players } spelers, met een ? voor een pion die je niet weet
line-error-one-starting-room = noem maar één kamer
line-error-no-spare-cards = noem de open kaarten en tel de gedekte, bijvoorbeeld: spare touw 1, of spare geen
line-error-open-sizes-first = de som van de handgroottes zou niet kloppen; zet ze eerst op onbekend met: sizes ?
line-error-no-player-and-size = geef een speler op en een getal of een ?, bijvoorbeeld: size bob 4
line-error-change-sizes-together = de som van de handgroottes zou niet kloppen; wijzig er meerdere tegelijk, bijvoorbeeld: sizes 5 5 4 ?
line-error-size-for-each =
    geef { $players ->
        [one] { $players } handgrootte
       *[other] { $players } handgroottes
    } op, één per speler en op volgorde, met een ? waar je het niet weet
line-error-not-a-size = { $word } is geen getal en geen ?
line-error-seat-everyone = noem alle { $players } spelers in hun volgorde aan tafel
line-error-too-few-players = noem minstens twee spelers, bijvoorbeeld: Ann Bob Cat (met komma's als er spaties in een naam staan)
line-error-wrong-hand-size = je noemde { $words }, maar je hebt { $fewest }
line-error-impossible-hand = dat kan je hand niet zijn: er zit een open kaart bij, of de soorten kloppen niet
line-error-not-on-the-menu = { $text } staat niet in het menu
line-error-with = { $rest } met { $last }
