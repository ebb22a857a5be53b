### What a shared table refuses.

together-error-rules-for-one = ces règles se jouent en solo ; choisissez-en d'autres pour jouer à plusieurs
together-error-no-person = laissez au moins une place libre pour une personne
together-error-full = il n'y a plus de place libre à cette table
together-error-name-taken = quelqu'un s'appelle déjà { $name } à cette table
together-error-suspect-taken = quelqu'un d'autre a déjà choisi { CARD($suspect, "the") }
together-error-no-such-seat = cette place n'est pas occupée par une personne
together-error-not-dealt = la partie commence quand toutes les places sont prises
together-error-not-over = la partie n'est pas encore terminée
together-error-only-opener = seule la personne qui a ouvert la table peut faire cela
together-error-not-seated = vous n'avez pas de place à cette table
together-error-stood-in-for = l'ordinateur joue pour vous ; redemandez votre place à la personne qui a ouvert la table
together-error-too-much-help = cette table n'autorise pas autant d'aide
together-error-no-hints = vous jouez sans astuces
