### Faults of typed lines.

line-error-neither-command-nor-event = { $word } n'est ni une commande ni un événement ; tapez aide
line-error-is-a-question = une ligne avec un ? n'est pas un fait ; « pourquoi CARTE QUI » dit ce que l'on sait, et « if ÉVÉNEMENT » ce qui en découlerait
line-error-no-cards-before-arrow = citez les cartes avant le >
line-error-arrow-missing-before = il manque le > avant { $word }, comme dans : violet corde salon > bob
line-error-stray-arrow = le > ne sert que pour une hypothèse ou une accusation
line-error-no-cards = citez aussi les cartes
line-error-no-card-after-or = citez une carte de chaque côté de « ou »
line-error-no-card-to-explain = citez une carte, par exemple : pourquoi corde
line-error-no-room = citez au moins une pièce
line-error-no-player = il manque le nom d'un joueur
line-error-card-comes-first = indiquez d'abord la carte, puis son détenteur, par exemple : pourquoi corde bob
line-error-ambiguous-cards = { $text } est ambigu : cela peut désigner { $readings }
line-error-word-after-name = { $word } après { $name } n'a pas de sens ici
line-error-showed-alone = citez d'abord les cartes, puis qui a montré, par exemple : violet corde salon > bob corde ; pour une carte vue autrement, tapez NOM a CARTE
line-error-passes-alone = indiquez seulement qui a montré, par exemple : violet corde salon > bob ; si un joueur ne fait pas d'hypothèse, tapez suivant
line-error-has-takes-one-card = « a » attend une seule carte, ou plusieurs avec « ou » ; pour une main entière, tapez NOM hand CARTES
line-error-reveals-one-or-all = « reveals » attend une seule carte, ou une main entière
line-error-no-yes-or-no = terminez une question à un seul joueur par > oui, > non, > unheard, ou > suivi de la carte que vous avez vue
line-error-nothing-missed = une carte de chaque catégorie est citée : il n'en manque donc aucune
line-error-no-shower = après le >, indiquez qui a montré une carte, ou bien tapez personne
line-error-suggester-shows = { $name } a fait cette hypothèse, et ne peut donc pas montrer de carte (mettez son auteur en premier, comme dans ann: ...)
line-error-skipped-shows = { $name } n'a pas eu à répondre, et ne peut donc pas montrer de carte
line-error-shows-twice = { $name } apparaît deux fois
line-error-no-answer = il manque la réponse : terminez par > suivi du joueur qui a montré une carte, ou par > personne
line-error-no-outcome = terminez une accusation par > juste ou > faux
line-error-last-suggestion-is-of = c'est { $name } qui a fait la dernière hypothèse : citez donc les cartes de cette accusation
line-error-no-suggestion-yet = il n'y a pas d'hypothèse dont reprendre les cartes : citez-les
line-error-bad-feedback = { $text } n'a pas de sens ici ; le résultat carte par carte s'écrit « faux all » ou « faux but CARTES »
line-error-undo-takes-nothing = annuler et rétablir se tapent seuls ; delete N supprime un événement
line-error-no-event-number = { $command } attend le numéro d'un événement, de 1 à { $last } ; tapez historique pour les voir
line-error-delete-takes-one = delete ne supprime qu'un événement à la fois
line-error-no-note-text = tapez la note après le numéro ; note { $number } - la supprime
line-error-no-event-text = tapez l'événement après son numéro, par exemple : { $number } ann: violet corde salon > bob
line-error-no-repair-letter = tapez mend suivi de la lettre d'une piste, ou mend N ÉVÉNEMENT
line-error-no-repair-choice = ajoutez votre choix après { $typed } : { $choices }
line-error-no-place = indiquez une pièce, ou une case par sa ligne et sa colonne (à partir de 0, en haut à gauche), par exemple 7,12
line-error-place-of-pawn-unknown = le journal ne dit pas où est { $name } ; indiquez la pièce, par exemple : move cuisine
line-error-no-known-passage = aucun passage secret n'est connu là où est { $name } ; indiquez la pièce, par exemple : move cuisine
line-error-no-roll = donnez le total des dés, par exemple : lancer 8, ou lancer 8 from salon
line-error-no-house-value = { $rule } peut valoir { $values }
line-error-pawn-for-each = indiquez votre pion, ou celui de chacun des { $players } joueurs dans l'ordre du jeu, avec ? si vous ne le connaissez pas
line-error-one-starting-room = citez une seule pièce
line-error-no-spare-cards = citez les cartes face visible et comptez celles qui sont face cachée, par exemple : spare corde 1, ou spare aucune
line-error-open-sizes-first = le total des mains ne tomberait pas juste ; laissez d'abord leur taille inconnue avec : sizes ?
line-error-no-player-and-size = donnez un joueur, puis un nombre ou ?, par exemple : size bob 4
line-error-change-sizes-together = le total des mains ne tomberait pas juste ; changez-en plusieurs à la fois, par exemple : sizes 5 5 4 ?
line-error-size-for-each =
    donnez { $players ->
        [one] { $players } taille
       *[other] { $players } tailles
    } de main, une par joueur dans l'ordre du jeu, avec ? si vous ne la connaissez pas
line-error-not-a-size = { $word } n'est ni un nombre ni ?
line-error-seat-everyone = citez les { $players } joueurs dans l'ordre du jeu
line-error-too-few-players = citez au moins deux joueurs, par exemple : Ann Bob Cat (avec des virgules si un nom contient des espaces)
line-error-wrong-hand-size = vous avez cité { $words }, alors que vous en avez { $fewest }
line-error-impossible-hand = cela ne peut pas être votre main : il y a une carte face visible, ou les catégories sont mal réparties
line-error-not-on-the-menu = { $text } n'est pas dans le menu
line-error-with = { $rest } avec { $last }
