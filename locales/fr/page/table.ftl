### What web/src/table says.

table-waiting-command =
    { $kind ->
        [undo] Annuler.
        [redo] Rétablir.
       *[skip] Pas d'hypothèse.
    }
table-waiting-answered = { $named } ; { $refuter } a montré une carte.
table-more-guesses = En voir { $count } de plus
table-apply = Oui, corriger
table-likely-slips = Est-ce l'une de ces erreurs ?
table-cannot-tell = Je ne sais pas, continuer
table-conflicting = Les événements qui se contredisent
table-grid-stops = La grille ci-dessous s'arrête avant l'événement { $number }.
table-slip-rate = À quelle fréquence passe-t-on par erreur ?
table-redo = Rétablir ce que j'ai annulé
table-edit-setup = Modifier les joueurs ou les règles
table-review = Bilan de la partie
table-summary = Imprimer ou partager la partie
table-export = Télécharger le journal
table-play-on = Continuer après la fin
table-leave = Quitter (partie enregistrée)
table-grid = Grille
table-odds = Chances
table-board = Plateau
table-story = Récit
table-kept = Gardé pour plus tard : { $entry }
table-finish-entry = Finir la saisie
table-skip = Passer
table-accuse = Accuser
table-undo = Annuler
table-rewind = Revoir
table-back-to-now = Retour au jeu
table-entry-options = Options de l'événement { $number }
table-more-entries = Utilisez « Revoir » pour afficher les autres événements.
table-news = Ce que prouve le dernier événement
table-story-title = Ce qui s'est passé
table-edit-entry = Le modifier
table-insert-entry = Ajouter un événement avant
table-view-entry = Revoir la grille juste après
table-delete-entry = Le supprimer
table-entry = Événement { $number }
table-stale = Pas à jour
table-stale-text = La grille ne tient pas encore compte de vos dernières saisies.
table-past = Après l'événement { $at } sur { $count }
table-nothing-yet = Il ne s'est encore rien passé.
table-conflict = Quelque chose cloche
table-conflict-text = Certains événements se contredisent.
table-conflict-link = Corriger
table-warning = Vérifiez une saisie
table-first = Pour commencer
table-first-text = Saisissez les cartes que vous avez reçues.
table-teaching = Vos propres marques
table-teaching-text = Marquez ce que chaque événement vous apprend.
table-ask-advice = Un conseil
table-no-advice = Pas de conseil
table-thinking = Un instant
table-why = Pourquoi ?
table-no-tips = Masquer ce guide
table-tip =
    { $step ->
        [0] Touchez le gros bouton à chaque hypothèse. Si un joueur n'en fait pas, passez son tour.
        [1] Une coche veut dire « a la carte », et une croix « ne l'a pas ». Touchez une case pour savoir pourquoi.
       *[other] Le haut de l'écran dit toujours quoi faire. La flèche du bas annule une erreur.
    }
table-entry-tip = Touchez les cartes citées, puis le joueur qui en a montré une. Le dernier choix valide la saisie.
table-changed-meanwhile = La partie a changé entre-temps : cette saisie n'a donc pas été enregistrée. Si elle est toujours valable, réessayez.
table-still-behind = Les changements précédents sont encore en cours de calcul. Réessayez quand ils seront affichés.
table-summary-title = Cluedo, { $time }
table-print = Imprimer
table-share = Partager
table-summary-sheet = La partie sur une feuille
table-news-count =
    { $count ->
        [one] { $count } fait nouveau
       *[other] { $count } faits nouveaux
    }.
