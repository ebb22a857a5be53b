### What web/src/grid says.

grid-rests-on = Gli eventi su cui si basa
grid-box =
    { $card }, { $name }: { $mark ->
        [yes] ce l'ha
        [no] non ce l'ha
       *[maybe] { $chance }
    }
grid-open = in sospeso
grid-face-up = Scoperte
grid-card = Carta
grid-cards-held = Carte in mano
grid-all-odds = Probabilità in ogni casella
grid-pencil-key = Tocca una casella per segnarla, e toccala ancora per cancellare il segno. Le carte che hai visto sono già segnate.
grid-key = Una spunta vuol dire "ce l'ha" e una croce "non ce l'ha": sono entrambe certezze. Un numero è la probabilità in percentuale, e la prima colonna è la busta. I segni nuovi sono in evidenza. Tocca una casella per sapere il motivo.
grid-pencil = Che cosa segna un tocco
grid-pencil-no = Non ce l'ha
grid-pencil-yes = Ce l'ha
grid-check = Controlla i segni
grid-marks = I tuoi segni
grid-hint = Dammi un aiutino
