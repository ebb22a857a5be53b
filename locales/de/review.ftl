### A game in hindsight.

review-when-provable = Ab wann sich die Lösung beweisen ließ
review-spectator = In diesem Protokoll hast du nur zugeschaut, also gibt es keine Züge von dir zu bewerten.
review-your-suggestions = Was du verdächtigt hast
review-what-a-bit-is = (ein Bit halbiert die Ungewissheit über den Umschlag)
review-chart-title = Die Chancen, im Umschlag zu sein
review-chart-axis = Ereignisse
review-other-lines = die übrigen
review-chart-of-winning = Deine vermutliche Gewinnchance
review-chart-you = bei bestem Spiel
review-mattered = Die entscheidenden Züge
review-no-loss = Keiner deiner Züge hat deine Gewinnchance deutlich gesenkt.
review-more = Mit --details siehst du jeden deiner Züge und was du verraten hast.
review-given-away = Was du verraten hast
review-rivals = Wie nah die Gegner am Ende dran waren (Vermutungen)
review-slips = Versehen, gemessen an den echten Karten
review-all-fits = Keine: Jeder Eintrag passt dazu.
review-unplaced = Die Einträge können nicht alle stimmen. Wo das Versehen liegt, ist hier nur vermutet; mit mehr echten Handkarten ließe es sich klären.
review-unprovable = Kein Verdacht hätte die Lösung beweisen können, weil niemand die verdeckten Karten sieht. Es blieb nur Raten.
review-no-winner = Im Protokoll steht nicht, wer gewonnen hat.
review-never-proven = { $category }: nie
review-only-told = { $category }: nie; die Anklage bei Ereignis { $event } hat { CARD($card, "acc") } verraten
review-proven-at-once = { $category }: { $card }, von Anfang an
review-proven-at = { $category }: { $card }, ab Ereignis { $event }
review-in-time = Du hast bei Ereignis { $event } angeklagt, bei der ersten Gelegenheit.
review-late =
    Du hast bei Ereignis { $event } angeklagt, { $late ->
        [one] { $late } Zug
       *[other] { $late } Züge
    } zu spät: Die Lösung war seit Ereignis { $solved } bewiesen.
review-wrong-despite-proof = Du hast bei Ereignis { $event } falsch angeklagt, obwohl die Lösung seit Ereignis { $solved } bewiesen war.
review-guessed =
    Du hast bei Ereignis { $event } zum ersten Mal geraten und lagst { $correct ->
        [yes] richtig
       *[no] falsch
    }.
review-gambled =
    Du hast bei Ereignis { $event } ohne Beweis angeklagt und lagst { $correct ->
        [yes] richtig
       *[no] falsch
    }.
review-never-accused =
    Du hast nie angeklagt und { $late ->
        [one] { $late } Zug
       *[other] { $late } Züge
    } verstreichen lassen, als die Lösung schon bewiesen war.
review-no-chance = Du hast nicht angeklagt, aber auch keinen Zug verstreichen lassen, in dem die Lösung bewiesen war.
review-taught =
    Der Verdacht „{ $cards }“ brachte { $bits } { $is_best ->
        [yes] Bit, am meisten von allen
       *[no] Bit
    }.
review-promised-less = Zu erwarten waren etwa { $own }, bei „{ $cards }“ dagegen { $bits }.
review-promised = Zu erwarten waren etwa { $own }.
review-chances = Deine vermutliche Gewinnchance: { $before } vor der Antwort und { $after } danach, bei bestem Spiel.
review-loss-suggested = Du hast { $made } verdächtigt. Besser wäre { $better } gewesen: Damit gewinnst du { $often } statt in { $had }.
review-loss-rolled = Du hast gewürfelt. Ohne Wurf hättest du { $better } verdächtigen können: Damit gewinnst du { $often } statt in { $had }.
review-loss-waited-with-proof = Du hast gewartet, obwohl die Lösung bewiesen war: { $cards }. Mit einer Anklage hättest du gewonnen.
review-loss-waited = Du hast gewartet, hättest aber besser die Anklage riskiert: { $cards }. Damit gewinnst du { $often } statt in { $had }.
review-loss-accused-others = Deine Anklage war: { $made }. Besser wäre gewesen: { $better }. Damit gewinnst du { $often } statt in { $had }.
review-loss-accused = Deine Anklage war: { $made }. Du hättest besser gewartet: Damit gewinnst du { $often } statt in { $had }.
review-best-turn = Du hast { $crime } verdächtigt, und die Antwort brachte deine Gewinnchance von { $before } auf { $after }.
review-needless-show = Bei Ereignis { $event } hast du { $name } { CARD($card, "acc") } gezeigt, dabei kannte { $name } schon { CARD($seen, "acc") }.
review-tip-off = Mit deinem Verdacht bei Ereignis { $event } stieg die Chance, dass ein Gegner innerhalb einer Runde gewinnt, vermutlich von { $before } auf { $after }.
review-rival = { $name } hätte { $often } im nächsten Zug gewonnen.
review-but-had = Aber { $name } hatte { CARD($cards, "acc") }.
review-but-had-not = Aber { $name } hatte { CARD($cards, "not") }.
review-costliest = Am meisten gekostet hat dich Ereignis { $event }: { $loss }
review-all-games =
    { $count ->
        [one] { $count } Partie
       *[other] Alle { $count } Partien
    }
review-total-won =
    Du hast { $finished ->
        [one] { $finished } Partie
       *[other] { $finished } Partien
    } zu Ende gespielt und { $won } gewonnen.
review-total-wrong =
    Deine erste Anklage war in { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    } falsch.
review-total-late =
    Du hast { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    } verstreichen lassen, obwohl die Lösung bewiesen war.
review-total-bettered = Du hast { $count }-mal einen Verdacht geäußert, und { $bettered }-mal gab es einen deutlich besseren Zug.
review-total-shows =
    Du hast { $count ->
        [one] { $count } neue Karte
       *[other] { $count } neue Karten
    } gezeigt, wo eine schon bekannte genügt hätte.
review-unjudged = Diese Partie ist zu groß, um sie ganz zu bewerten. Deshalb fehlt die Bewertung für { $turns } deiner Züge.
