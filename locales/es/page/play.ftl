### What web/src/play says.

play-seats = Los jugadores
play-last-named = Las últimas cartas nombradas
play-sealed = La solución está en el sobre.
play-my-cards = Tus cartas
play-you-look = Miras una carta boca abajo
play-not-in-envelope =
    Así que no { $count ->
        [one] está
       *[other] están
    } en el sobre.
play-hands = Qué cartas tenía cada cual
play-hints-taken =
    Has pedido { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    } para tus marcas.
play-feed = Lo que acaba de pasar
play-slow = Lento
play-normal = Normal
play-quick = Rápido
play-pace = ¿A qué ritmo juegan los demás?
play-how-to-play = Cómo se juega
play-share = Compartir este reparto
play-download = Descargar la partida guardada
play-you-are = Tú eres { $me }.
play-begin = ¡A jugar!
play-share-about = Este es el reparto { $seed }. Quien abra el enlace tendrá tu asiento y tus cartas.
play-table = Mesa
play-noted = Vale
play-skip-ahead = Adelantar
play-go-on = Seguir
play-show = Enseñar carta
play-roll = Tirar los dados
play-go = Elegir habitación
play-suggest = Sugerir
play-end = Terminar turno
play-guess = Adivinar
play-rematch = Otra partida
play-result = El resultado
play-stay = Sugerir aquí
play-passage = Pasadizo secreto: { $room }
play-hint = Pista
play-naming-key = Una carta tachada no está en el sobre. Las tuyas llevan un punto.
play-follow = Hacerlo
play-if-wrong = Si fallas, quedas fuera de la partida.
play-where-to = ¿Adónde quieres ir?
play-help-hints = Hoja y pistas
play-help-grid = Solo hoja
play-help-pencil = Solo lápiz
play-other-rules = Esta baraja necesita otras reglas, así que el modo de juego pasa a ser { $rules }.
play-unplayable = Con esta baraja no se puede jugar.
play-bad-seed = El número de un reparto tiene que ser un número entero.
play-rival = Rival { $number }
play-players = ¿Cuántos jugadores, contándote a ti?
play-linked-deck = La baraja de este reparto
play-deck = ¿Con qué cartas?
play-game = ¿Qué modo de juego?
play-more = Otras cartas, o un reparto por su número
play-seed = El número del reparto
play-any-seed = Cualquiera
play-deal = Repartir
play-damaged-link = Este enlace está dañado o cortado. Pídelo otra vez.
play-link = El enlace
play-copy-link = Copiar enlace
play-face-up = Boca arriba, a la vista de todos
play-shows-you = { $holder } te enseña
play-help = ¿Cuánta ayuda quieres?
