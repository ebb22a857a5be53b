### A game in hindsight.

review-when-provable = Cuándo se pudo demostrar cada carta
review-spectator = Este registro es de un espectador, así que no hay turnos tuyos que valorar.
review-your-suggestions = Tus sugerencias
review-what-a-bit-is = (un bit reduce a la mitad la duda acerca del sobre)
review-chart-title = Probabilidad de estar en el sobre
review-chart-axis = Jugadas
review-other-lines = las demás
review-chart-of-winning = Tu probabilidad aproximada de ganar
review-chart-you = con juego perfecto
review-mattered = Los turnos decisivos
review-no-loss = Ninguna jugada tuya bajó claramente tu probabilidad de ganar.
review-more = Añade --details para ver cada uno de tus turnos y lo que desvelaste.
review-given-away = Lo que desvelaste
review-rivals = Lo cerca que estaban los rivales al final (conjeturas)
review-slips = Despistes, según las cartas reales
review-all-fits = Ninguno: todas las anotaciones encajan con ellas.
review-unplaced = No todas las anotaciones pueden ser correctas. Estas son conjeturas sobre el despiste; con más manos reales se saldría de dudas.
review-unprovable = Ninguna sugerencia habría podido demostrar lo que hay en el sobre, porque las cartas boca abajo no se ven nunca. Había que adivinar.
review-no-winner = El registro no dice quién ganó.
review-never-proven = { $category }: nunca
review-only-told = { $category }: nunca; la acusación de la jugada { $event } reveló que era { CARD($card, "the") }
review-proven-at-once = { $category }: { $card }, desde el principio
review-proven-at = { $category }: { $card }, en la jugada { $event }
review-in-time = Acusaste en la jugada { $event }, a la primera ocasión.
review-late =
    Acusaste en la jugada { $event }, con { $late ->
        [one] { $late } turno
       *[other] { $late } turnos
    } de retraso: estaba demostrado desde la jugada { $solved }.
review-wrong-despite-proof = Fallaste la acusación en la jugada { $event }, aunque la solución estaba demostrada desde la jugada { $solved }.
review-guessed =
    Probaste a adivinar por primera vez en la jugada { $event }, y { $correct ->
        [yes] acertaste
       *[no] fallaste
    }.
review-gambled =
    Acusaste en la jugada { $event } sin tenerlo demostrado, y { $correct ->
        [yes] acertaste
       *[no] fallaste
    }.
review-never-accused =
    No llegaste a acusar, y dejaste pasar { $late ->
        [one] { $late } turno
       *[other] { $late } turnos
    } cuando ya estaba demostrado.
review-no-chance = No acusaste, y tampoco dejaste pasar ningún turno con la solución ya demostrada.
review-taught =
    La sugerencia { $cards } aportó { $bits } { $is_best ->
        [yes] bits, más que ninguna otra
       *[no] bits
    }.
review-promised-less = Prometía unos { $own }; la sugerencia { $cards } prometía { $bits }.
review-promised = Prometía unos { $own }.
review-chances = Tu probabilidad aproximada de ganar: { $before } antes de la respuesta y { $after } después, jugando lo mejor posible.
review-loss-suggested = Sugeriste { $made }. Era mejor sugerir { $better }: así se gana { $often }, frente al { $had }.
review-loss-rolled = Tiraste los dados. Sin tirar podías haber sugerido { $better }: así se gana { $often }, frente al { $had }.
review-loss-waited-with-proof = Esperaste, aunque la solución estaba demostrada: { $cards }. Si hubieras acusado, habrías ganado.
review-loss-waited = Esperaste. Era mejor arriesgarse a acusar ({ $cards }): así se gana { $often }, frente al { $had }.
review-loss-accused-others = Tu acusación fue: { $made }. Era mejor otra ({ $better }): así se gana { $often }, frente al { $had }.
review-loss-accused = Tu acusación fue: { $made }. Era mejor esperar: así se gana { $often }, frente al { $had }.
review-best-turn = Sugeriste { $crime }, y con la respuesta tu probabilidad de ganar pasó del { $before } al { $after }.
review-needless-show = En la jugada { $event } enseñaste { CARD($card, "the") }, aunque { $name } ya había visto { CARD($seen, "the") }.
review-tip-off = Con tu sugerencia de la jugada { $event }, la probabilidad aproximada de que un rival ganara en una ronda subió del { $before } al { $after }.
review-rival = { $name } habría ganado en su siguiente turno { $often }.
review-but-had = Pero { $name } tenía { CARD($cards, "object") }.
review-but-had-not = Pero { $name } no tenía { CARD($cards, "object") }.
review-costliest = Lo que más caro salió, en la jugada { $event }: { $loss }
review-all-games =
    En total, { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
review-total-won =
    Ganaste { $won } de { $finished ->
        [one] { $finished } partida jugada
       *[other] { $finished } partidas jugadas
    } hasta el final.
review-total-wrong =
    Fallaste tu primera acusación en { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }.
review-total-late =
    Dejaste pasar { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    } con la solución ya demostrada.
review-total-bettered =
    Había una jugada claramente mejor en { $bettered } de { $count ->
        [one] { $count } sugerencia tuya
       *[other] tus { $count } sugerencias
    }.
review-total-shows =
    Enseñaste { $count ->
        [one] { $count } carta nueva
       *[other] { $count } cartas nuevas
    } cuando bastaba con una ya vista.
review-unjudged = Esta partida es demasiado grande para valorarla entera, así que se deja sin valorar parte de tus turnos ({ $turns }).
