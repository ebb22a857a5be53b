### What web/src/app says.

app-unsaved = Vos parties ne sont pas enregistrées, car le stockage de ce navigateur est bloqué ou plein. Faites une sauvegarde avant de fermer la page.
app-entries-kept = { $trouble } Vos saisies sont conservées.
app-waiting = En attente…
app-server-failed = Le serveur ne fonctionne pas pour le moment (erreur { $status }).
app-server-gone = Le serveur ne répond pas. Est-ce que clue serve tourne toujours ?
app-server-slow = Le serveur n'a pas répondu en { $seconds } secondes.
app-solver-failed = Le solveur a échoué ({ $cause }).
app-no-solver = Le solveur n'a pas pu être chargé. Rechargez la page.
app-wrong-server = Autre chose a répondu à la place du serveur. Vérifiez le Wi-Fi.
app-no-language = Cette langue n'a pas pu être chargée. Réessayez quand vous serez en ligne.
app-dismiss = Fermer
app-no-such-game = Cette partie n'est pas enregistrée dans ce navigateur.
app-working = Calcul en cours…
app-retry = Réessayer
