### What web/src/grid says.

grid-rests-on = Las jugadas en las que se basa
grid-box =
    { $card }, { $name }: { $mark ->
        [yes] la tiene
        [no] no la tiene
       *[maybe] { $chance }
    }
grid-open = en duda
grid-face-up = Boca arriba
grid-card = Carta
grid-cards-held = Cartas
grid-all-odds = Ver la probabilidad en cada casilla
grid-pencil-key = Toca una casilla para marcarla, y otra vez para borrar la marca. Las cartas que has visto se marcan solas.
grid-key = Un ✓ significa «la tiene» y una cruz, «no la tiene»; las dos cosas están demostradas. Un número es la probabilidad en tanto por ciento, y la primera columna es el sobre. Las marcas nuevas aparecen resaltadas. Toca una casilla para ver el motivo.
grid-pencil = Qué se marca al tocar
grid-pencil-no = No la tiene
grid-pencil-yes = La tiene
grid-check = Revisar mis marcas
grid-marks = Tus marcas
grid-hint = Dame una pista
