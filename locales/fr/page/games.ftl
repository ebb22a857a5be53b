### What web/src/games says.

games-options = Options pour { $title }
games-unreadable = Une partie que cette version ne peut pas ouvrir
games-numbered = Partie { $number }, { $time }
games-copy = { $name } (copie)
games-about =
    { $players }. { $count ->
        [one] { $count } événement
       *[other] { $count } événements
    }.
games-unfinished = { $rules }. La partie n'est pas terminée.
games-finished =
    { $rules }. { $hasWon ->
        [yes] Vous avez gagné.
       *[no] Vous n'avez pas gagné.
    }
games-record =
    { $rules } : vous avez gagné { $wins ->
        [one] { $wins } partie
       *[other] { $wins } parties
    } sur { $count }.
games-record-quick = Vous avez été aussi rapide que l'expert { $quick } fois.
games-erase-question = Effacer cette partie pour de bon ?
games-bring-back = La récupérer
games-delete = La supprimer
games-download = La télécharger
games-erase = L'effacer pour de bon
games-this-game = Cette partie
games-files = Un fichier peut être le journal d'une partie, une partie enregistrée ou une sauvegarde. Vos parties ne sont conservées que dans ce navigateur.
games-none = Vous n'avez pas encore de partie.
games-real = À une vraie table
games-deleted = Supprimées
games-title = Vos parties
