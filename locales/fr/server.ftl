### What the server refuses.

server-no-such-page = cette page n'existe pas
server-other-site = la requête vient d'un autre site ; clue serve --host NOM autorise un nom de votre choix
server-malformed = le corps de la requête est mal formé ou tronqué
server-too-slow = la requête a mis trop de temps à arriver
server-busy = le serveur est occupé ; réessayez dans un instant
server-failed = le solveur a échoué
server-not-small = cette requête ne doit pas dépasser { $size } Kio
server-no-token = vous n'avez pas de place à cette table, ou la table a été fermée
server-no-such-table = aucune table n'a ce code ; vérifiez ses six lettres
server-too-many-guesses = trop de codes faux ont été essayés ; attendez une minute, puis réessayez
server-too-many-tables = ce serveur ne peut pas accueillir plus de tables ; réessayez plus tard
server-too-many-own-tables = vous avez ouvert trop de tables ; terminez d'abord une partie
server-too-many-streams = trop d'écrans suivent cette table ou ce serveur ; fermez-en un
server-elsewhere = un autre clue serve tient cette table ; utilisez-le, ou arrêtez-le
server-not-kept = le serveur n'a pas pu lire ou écrire la table sur son disque ({ $cause }), donc rien n'a changé
