### The companion at the terminal. Of the words that one types, only those of typed.ftl are translated.

session-help =
    Gebeurtenissen. Beginletters zijn genoeg, en kaarten mogen in elke volgorde.
      pimpel dolk hal > bob           de volgende verdenkt, Bob laat een kaart zien
      ann: pimpel dolk hal > bob dol  Ann verdenkt, en Bob laat je de Dolk zien
    { "  ." }.. > niemand                   niemand kon een kaart laten zien
    { "  ." }.. > bob, eva dolk             meerdere kaarten    ... > eva, skip cat
      pimpel dolk hal                 nog geen antwoord: welke kaart laat je zien?
      volgende                        wie aan de beurt is, verdenkt niemand
      bob heeft touw   bob heeft geen touw hal   envelop heeft hal   hand KAARTEN
      bob beschuldigt > fout          de laatste verdenking, of noem kaarten; > goed
      bob heeft touw of dolk    niemand heeft hal    pimpel touw missed > bob
      bob asks cat touw dolk > ja    bob reveals touw [to cat]    bob peeks cat
      bob asks cat touw > unheard     je hebt het antwoord niet gehoord
      bob is out    bob moves hal    ... > bob, doubt cat
    Vragen
      schema   kansen   waarom KAART [HOUDER]   verloop   seen (wat ze van je zagen)
      advies [KAMERS]   details [KAMERS]   beschuldig?
      if GEBEURTENIS (wat als, zonder op te slaan)
    Op een bord. Een PLEK is een kamer, start of RIJ,KOLOM.
      gooi 8 [from PLEK]   from PLEK   plattegrond   [WIE] moves KAMER of RIJ,KOLOM
    { "  [" }WIE] doorgang   [WIE] stays (om te verdenken zonder te lopen)
      pawn pimpel   pawns pimpel groenewoud ? (op volgorde)   house [REGEL WAARDE]
    Vergissingen
      audit   bevestig [N [WIE]]   fout [N] [WAT WEL KLOPT]   doubt N [WIE]
      rate 5% (hoe vaak iemand per ongeluk past)
    Verbeteringen
      ongedaan   opnieuw   edit N GEBEURTENIS   insert N GEBEURTENIS   delete N
      size bob 4   sizes 5 5 4 4   seats ann cat bob   spare touw 1 (open en gedekt)
      note N TEKST   rename bob rob   ik bob   rules speed
    Gewoontes, voor het advies
      bob bluffs, never bluffs, repeats, forgets, deduces, is careless,
      has no habits
    Is een regel onmogelijk, dan houd je die toch met mend LETTER,
    mend N GEBEURTENIS, drop N of unsure.
    Met stop sluit je af. Alles wat is vastgelegd, is al opgeslagen.
    { "" }
session-repair-prompt = herstel
session-over-prompt = afgelopen
session-how-to-repair = Herstel het met mend LETTER, edit N GEBEURTENIS, delete N, size of seats. Weet je het niet, typ dan unsure. Met audit zie je alle mogelijke vergissingen.
session-not-recorded = Niet vastgelegd.
session-how-to-keep = Is de nieuwe regel fout, typ die dan gewoon opnieuw. Wil je de regel houden: mend LETTER kiest een vergissing hierboven, mend N > ANTWOORD of mend N GEBEURTENIS herschrijft een gebeurtenis, en drop N verwijdert er een. Weet je het niet, typ dan unsure. Met audit zie je alle mogelijke vergissingen.
session-repair-is-held = Er is nog steeds een tegenspraak. Dit herstel blijft met de nieuwe regel in de wacht, en wordt pas opgeslagen als een volgend herstel de tegenspraak oplost.
session-log-is-as-it-was = Het logboek is niet veranderd.
session-add-the-answer = Er wordt niets vastgelegd tot je het antwoord toevoegt, bijvoorbeeld: > bob
session-name-the-shown-card = Noem de kaart die je liet zien, zoals in > ik touw. Dan kan het advies je later dezelfde kaart aanraden.
session-how-to-accuse = Typ daarna: ik beschuldig KAARTEN > goed, of > fout
session-see-review = Met clue review kijk je terug op het spel.
session-no-pile-after-all = Met zoveel kaarten in je hand ligt er geen enkele gedekt.
session-take-a-look = Je mag een gedekte kaart bekijken. Typ daarna: undealt heeft KAART
session-what-if = Wat als (niet opgeslagen):
session-greeting =
    { $file } bevat { $events ->
        [one] { $events } gebeurtenis
       *[other] { $events } gebeurtenissen
    }. Typ een regel zoals "pimpel dolk hal > bob", of help.
session-nothing-recorded = Niets vastgelegd: { $cause }
session-dropped = De verdenking van { $cards } vervalt, want er is geen antwoord op.
session-skipped = { $name } spreekt geen verdenking uit.
session-suggests = { $name } verdenkt { $cards }.
session-would-prove = Dat zou de oplossing bewijzen: { $cards }.
session-cannot-happen = Dat kan niet: { $cause }.
session-setup-checked = De spelopzet geldt nu als gecontroleerd.
session-event-checked = Gebeurtenis { $number } geldt nu als gecontroleerd.
session-event-gone = Verwijderd: { $event }
session-note-gone = Verwijderd: de notitie bij gebeurtenis { $number }, "{ $note }"
session-event-count =
    Het logboek bevat nu { $count ->
        [one] { $count } gebeurtenis
       *[other] { $count } gebeurtenissen
    }.
session-new-game = Een nieuw spel. Met Enter kies je het antwoord tussen haken, en met terug ga je naar de vorige vraag. Edities: { $editions }.
session-players = { $count } spelers: { $names }.
session-if-all-are-dealt = Delen jullie alle kaarten uit, antwoord dan: geen.
session-name-face-up = Noem de kaarten die open liggen.
session-ask-edition = Editie [{ $usual }]
session-ask-players = De spelers op volgorde, als eerste wie begint
session-ask-viewer = Wie ben jij (- om toe te kijken) [{ $usual }]
session-ask-rules = Variant: { $names } [{ $usual }]
session-ask-spare =
    Overgebleven kaarten: noem de open kaarten, tel de gedekte [{ $usual ->
        [0] geen
       *[other] { $usual }
    }]
session-ask-sizes = Handgroottes op volgorde, elk { $fewest } of { $most } [weet ik niet]
session-ask-hand = Je { $cards }
session-ask-pawns = Pionnen op volgorde, of alleen die van jou [overslaan]
