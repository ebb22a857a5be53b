### What web/src/board says.

board-picture = Der Spielplan
board-as-entered = Wo ich laut Verlauf zuletzt war
board-at-start = Auf meinem Startfeld
board-on-square = Auf dem angetippten Feld
board-where = Wo stehst du? Du kannst auch auf den Spielplan tippen.
board-stopped = Dort stehe ich jetzt
board-reach = Welche Räume kannst du erreichen?
board-rolled = Was hast du gewürfelt?
board-own-reach = Lieber erreichbare Räume nennen
board-in-words = Der Weg in Worten
board-chances = Wie oft ein Wurf dorthin reicht
