### The companion at the terminal. Of the words that one types, only those of typed.ftl are translated.

session-help =
    Événements. Le début d'un nom suffit, et l'ordre des cartes est libre.
      violet corde salon > bob          hypothèse du joueur suivant ; Bob a montré
      ann: violet corde salon > bob co  hypothèse d'Ann ; Bob vous montre la Corde
    { "  ." }.. > personne                    personne n'a pu montrer de carte
    { "  ." }.. > bob, dan corde              plusieurs ont montré   ... > dan, skip cat
      violet corde salon                sans réponse : quelle carte montrer ?
      suivant                           le joueur ne fait pas d'hypothèse
      bob a corde    bob sans corde salon    enveloppe a violet    hand CARTES
      bob accuse > faux                 sur sa dernière hypothèse ; ou bien > juste
      bob accuse CARTES > faux          pour une accusation avec d'autres cartes
      bob a corde ou poignard    personne a salon    violet corde missed > bob
      bob asks cat corde salon > oui    bob reveals corde [to cat]    bob peeks cat
      bob asks cat corde > unheard      vous n'avez pas entendu la réponse
      bob is out    bob moves salon    ... > bob, doubt cat
    Questions
      grille   chances   pourquoi CARTE [QUI]   historique   seen (vos cartes vues)
      conseil [PIÈCES]   détails [PIÈCES]   accuser?
      if ÉVÉNEMENT (pour voir, sans rien enregistrer)
    Sur un plateau. Un LIEU est une pièce, start ou LIGNE,COLONNE.
      lancer 8 [from LIEU]   from LIEU   plan   [QUI] moves PIÈCE ou LIGNE,COLONNE
    { "  [" }QUI] passage   [QUI] stays (pour une hypothèse sans bouger)
      pawn violet   pawns violet olive ? (dans l'ordre)   house [RÈGLE VALEUR]
    Erreurs
      audit   confirmer [N [QUI]]   faux [N] [CE QUI EST JUSTE]   doubt N [QUI]
      rate 5% (la fréquence à laquelle on passe par erreur)
    Corrections
      annuler   rétablir   edit N ÉVÉNEMENT   insert N ÉVÉNEMENT   delete N
      note N TEXTE   size bob 4   sizes 5 5 4 4   seats ann cat bob
      spare corde 1 (face visible, puis face cachée)
      rename bob rob   moi bob   rules speed
    Habitudes, pour les conseils
      bob bluffs (bluffe), never bluffs (jamais), repeats (se répète),
      forgets (oublie), deduces (ne rate rien), is careless (joue au hasard),
      has no habits (aucune habitude)
    Pour garder une ligne impossible : mend LETTRE, mend N ÉVÉNEMENT, drop N, unsure
    Tapez quitter pour sortir. Tout ce qui a été accepté est déjà enregistré.
    { "" }
session-repair-prompt = à corriger
session-over-prompt = fini
session-how-to-repair = Corrigez avec mend LETTRE, edit N ÉVÉNEMENT, delete N, size ou seats. Si vous ne savez pas, tapez unsure. Pour voir toutes les pistes, tapez audit.
session-not-recorded = Ce n'est pas enregistré.
session-how-to-keep = Si la nouvelle ligne est fausse, retapez-la simplement. Pour la garder : mend LETTRE applique une des pistes ci-dessus, mend N > RÉPONSE ou mend N ÉVÉNEMENT réécrit un événement, et drop N en supprime un. Si vous ne savez pas, tapez unsure. Pour voir toutes les pistes, tapez audit.
session-repair-is-held = Il reste une contradiction. Cette correction est mise en attente avec la nouvelle ligne, et ne sera enregistrée que si une autre lève la contradiction.
session-log-is-as-it-was = Le journal n'a pas changé.
session-add-the-answer = Rien n'est enregistré tant que vous n'ajoutez pas la réponse, par exemple : > bob
session-name-the-shown-card = Indiquez la carte que vous avez montrée, par exemple > moi corde : clue pourra ainsi vous conseiller de remontrer la même.
session-how-to-accuse = Tapez ensuite : moi accuse CARTES > juste, ou > faux
session-see-review = Pour le bilan de la partie, lancez clue review.
session-no-pile-after-all = Avec autant de cartes dans votre main, il n'en reste aucune face cachée.
session-take-a-look = Vous pouvez regarder une carte face cachée. Tapez ensuite : undealt a CARTE
session-what-if = Pour voir (rien n'est enregistré) :
session-greeting =
    { $file } contient { $events ->
        [one] { $events } événement
       *[other] { $events } événements
    }. Tapez une ligne comme « violet corde salon > bob », ou aide.
session-nothing-recorded = Rien n'est enregistré : { $cause }
session-dropped = L'hypothèse ({ $cards }) est abandonnée, faute de réponse.
session-skipped = { $name } ne fait pas d'hypothèse.
session-suggests = { $name } fait une hypothèse : { $cards }.
session-would-prove = Cela prouverait la solution : { $cards }.
session-cannot-happen = Cela ne peut pas arriver : { $cause }.
session-setup-checked = La mise en place est marquée comme vérifiée.
session-event-checked = L'événement { $number } est marqué comme vérifié.
session-event-gone = Retiré : { $event }
session-note-gone = Retiré : la note de l'événement { $number }, « { $note } »
session-event-count =
    Le journal contient maintenant { $count ->
        [one] { $count } événement
       *[other] { $count } événements
    }.
session-new-game = Nouvelle partie. La touche Entrée valide la réponse entre crochets, et retour revient à la question précédente. Éditions : { $editions }.
session-players = { $count } joueurs : { $names }.
session-if-all-are-dealt = Si vous distribuez toutes les cartes, répondez aucune.
session-name-face-up = Citez celles qui sont face visible.
session-ask-edition = Édition [{ $usual }]
session-ask-players = Joueurs dans l'ordre du jeu, à partir de celui qui commence
session-ask-viewer = Qui êtes-vous (- pour regarder) [{ $usual }]
session-ask-rules = Règles : { $names } [{ $usual }]
session-ask-spare =
    Cartes en trop : citez les visibles, comptez les cachées [{ $usual ->
        [0] aucune
       *[other] { $usual }
    }]
session-ask-sizes = Taille des mains dans l'ordre, { $fewest } ou { $most } chacune [?]
session-ask-hand = Votre main de { $cards }
session-ask-pawns = Pions dans l'ordre du jeu, ou seulement le vôtre [aucun]
