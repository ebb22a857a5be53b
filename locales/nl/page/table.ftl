### What web/src/table says.

table-waiting-command =
    { $kind ->
        [undo] Ongedaan maken.
        [redo] Opnieuw doen.
       *[skip] Geen verdenking.
    }
table-waiting-answered = { $named }; { $refuter } liet een kaart zien.
table-more-guesses = Toon er nog { $count }
table-apply = Ja, verbeter dat
table-likely-slips = Was het een van deze?
table-cannot-tell = Geen idee; ga toch verder
table-conflicting = De gebeurtenissen die elkaar tegenspreken
table-grid-stops = Het schema hieronder stopt vóór gebeurtenis { $number }.
table-slip-rate = Hoe vaak past iemand per ongeluk?
table-redo = Opnieuw uitvoeren
table-edit-setup = Wijzig de spelers of de regels
table-review = Terugblik op het spel
table-summary = Print of deel het spel
table-export = Download het logboek
table-play-on = Speel door na het einde
table-leave = Stop; het spel is opgeslagen
table-grid = Schema
table-odds = Kansen
table-board = Bord
table-story = Verloop
table-kept = Bewaard voor later: { $entry }
table-finish-entry = Maak de invoer af
table-skip = Sla over
table-accuse = Beschuldig
table-undo = Ongedaan maken
table-rewind = Terugkijken
table-back-to-now = Terug naar nu
table-entry-options = Opties voor gebeurtenis { $number }
table-more-entries = Kijk terug om de andere gebeurtenissen te zien.
table-news = Wat de laatste gebeurtenis bewijst
table-story-title = Wat er is gebeurd
table-edit-entry = Wijzigen
table-insert-entry = Gebeurtenis ervoor invoegen
table-view-entry = Het schema erna bekijken
table-delete-entry = Verwijderen
table-entry = Gebeurtenis { $number }
table-stale = Niet bijgewerkt
table-stale-text = Je laatste invoer staat nog niet in het schema.
table-past = Na gebeurtenis { $at } van { $count }
table-nothing-yet = Er is nog niets gebeurd.
table-conflict = Er klopt iets niet
table-conflict-text = Een paar gebeurtenissen spreken elkaar tegen.
table-conflict-link = Herstel het
table-warning = Controleer één invoer
table-first = Om te beginnen
table-first-text = Voer de kaarten in die je hebt gekregen.
table-teaching = Je eigen markeringen
table-teaching-text = Markeer wat elke gebeurtenis je vertelt.
table-ask-advice = Vraag advies
table-no-advice = Geen advies
table-thinking = Momentje
table-why = Waarom?
table-no-tips = Geen tips meer
table-tip =
    { $step ->
        [0] Tik op de grote knop zodra iemand een verdenking uitspreekt. Komt er geen verdenking, sla die beurt dan over.
        [1] Een vinkje betekent "heeft", en een kruisje "heeft niet". Tik op een hokje voor de reden.
       *[other] Bovenaan staat altijd wat je moet doen. Met de pijl onderaan maak je een fout ongedaan.
    }
table-entry-tip = Tik op de genoemde kaarten, en dan op wie er een liet zien. Met de laatste tik sla je het op.
table-changed-meanwhile = Het spel is intussen veranderd, dus dit is niet ingevoerd. Klopt het nog, probeer het dan opnieuw.
table-still-behind = Eerdere wijzigingen worden nog doorgerekend. Probeer het opnieuw zodra je ze ziet.
table-summary-title = Cluedo, { $time }
table-print = Printen
table-share = Delen
table-summary-sheet = Het spel op één blad
table-news-count =
    { $count ->
        [one] { $count } nieuw feit
       *[other] { $count } nieuwe feiten
    }.
