### What web/src/home says.

home-against-computer = Contra el ordenador
home-go-on = Seguir con tu partida
home-keep-track = Anotar una partida de verdad
home-keep-track-about = Anota lo que pasa y mira todo lo que se deduce.
home-play = Jugar contra el ordenador
home-play-about = Tira los dados, recorre la mansión y pregunta.
home-puzzle = Resolver un enigma
home-puzzle-about = Unos pocos indicios delatan lo que hay en el sobre.
home-name = Cluedo
home-motto = ¿Quién fue, con qué y dónde?
home-sample = Ver una partida de ejemplo
home-trademark = No es un producto oficial. Clue y Cluedo son marcas de Hasbro.
home-together = Jugar en grupo
home-together-about = Cada cual con su móvil, o pasando uno de mano en mano.
home-learn = Aprender lógica
home-learn-about = Lecciones y ejercicios, hasta crear tu propio detective de Cluedo. En inglés.
home-language = Idioma
