### The rules of a box and of a house.

rules-how-to-change = Per cambiarne una scrivi, ad esempio: house accuse from a room. Un - al posto del valore annulla la modifica.
rules-stand-in = Le caselle di questa edizione non sono note, quindi i passi si contano sul tabellone classico.
# It follows the "nella stanza" of card-other.
rules-centre = centrale
rules-look-when-unrefuted = Se nessuno può mostrarti una carta, puoi guardarne una.
rules-look-in-rooms = Entra nelle stanze in cui si trovano e guardale.
rules-look-in-centre = Entra { CARD($centre, "in") } e guardale.
rules-look-somehow = Guardale come prevede la tua edizione. Se da voi restano nascoste, imposta la regola della casa "look" su "never".
rules-accuse-in-a-room = Per accusare devi essere in una stanza.
rules-accuse-in-centre = Per accusare devi essere { CARD($centre, "in") }.
rules-lay-down = { $cards } a faccia in giù
rules-lay-up = { $cards } a faccia in su
rules-aside = Con questo numero di giocatori, le regole lasciano sul tavolo { $piles }.
rules-as-stand-in = { $word }, come ripiego
rules-own-map = la tua mappa
rules-from-tables = dalle tabelle delle regole
rules-switch =
    { $rule }: { $is_house_rule ->
        [yes] { $value }, regola della casa
       *[no] { $value }
    } ({ $choices })
rules-house = Si gioca con regole della casa. { $rules }
rules-house-rule = { $rule }: { $value }.

## What the built-in turn table says.

rules-says-no-board = In questa partita non c'è il tabellone.
rules-says-choose-first = Prima scegli dove andare.
rules-says-roll-first = Prima tira i dadi.
rules-says-moved-already = In questo turno hai già mosso.
rules-says-no-passage = Qui non c'è un passaggio segreto.
rules-says-not-in-a-room = Per fare un'ipotesi devi essere in una stanza.
rules-says-cellar-has-no-card = La Cantina non ha una carta, quindi qui non puoi fare ipotesi.
rules-says-guess-in-cellar = Puoi provare a indovinare solo in Cantina.
rules-says-suggest-first = Prima fai la tua ipotesi.
rules-says-suggested-already = In questo turno hai già fatto un'ipotesi.
rules-says-leave-first = Per fare un'ipotesi in questa stanza devi prima uscirne.
rules-says-no-turn-to-pass = Giochi in solitario, quindi non c'è un turno da passare.
