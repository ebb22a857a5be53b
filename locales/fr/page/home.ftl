### What web/src/home says.

home-against-computer = Contre l'ordinateur
home-go-on = Reprendre votre partie
home-keep-track = Suivre une vraie partie
home-keep-track-about = Notez ce qui se passe, et voyez tout ce qui en découle.
home-play = Jouer contre l'ordinateur
home-play-about = Lancez les dés, explorez le manoir et enquêtez.
home-puzzle = Résoudre une énigme
home-puzzle-about = Quelques indices suffisent à trouver la solution.
home-name = Cluedo
home-motto = Qui a fait le coup, avec quoi, et où ?
home-sample = Voir un exemple de partie
home-trademark = Ce jeu n'est pas officiel. Clue et Cluedo sont des marques de Hasbro.
home-together = Jouer à plusieurs
home-together-about = Chacun sur son téléphone, ou avec un seul qu'on se passe.
home-learn = Apprendre la logique
home-learn-about = Des leçons et des exercices, jusqu'à créer votre propre solveur de Cluedo. En anglais.
home-language = Langue
