// Generated from the Rust structs by `CLUE_WRITE_TYPES=1 cargo test --lib`.

/**
 * An accusation.
 */
type AccuseFile = { by: string,
/**
 * One card of each category.
 */
cards: Array<string>, correct: boolean,
/**
 * Feedback by card: these are in the envelope, and the other named ones are not.
 */
right?: Array<string>, note?: string,
/**
 * Whether it rests on a guessed repair, or has been checked.
 */
basis?: Basis, };

type AccuseJson = { cards: Array<string>, p: number, likely: number, };

type ActionJson = "suggest" | "accuse" | "check" | "move" | "end";

type Addition = "premises" | "query" | "negatedQuery" | { "resolvent": [number, number] };

type BannerKind = "open" | "proven" | "out" | "over";

/**
 * Why an entry, or the set-up, stands as it does.
 */
type Basis = "guess" | "checked";

type BenchPart = { "text": string } | { "lines": Array<[string, string]> } | { "table": { headings: Array<string>, rows: Array<Array<string>>, marked: Array<number>, } } | { "graph": { title: string, boxes: Array<GraphBox>, } } | { "file": { name: string, text: string, } };

type BenchQuestion = "check" | "table" | "tree" | "models" | "ask" | "equiv" | "cnf" | "linear" | "dnf";

type BenchRequest = { question: BenchQuestion, text: string,
/**
 * The query, or the formula to compare with.
 */
second: string, hasDigits: boolean, startsWithFalse: boolean, };

type CategoryFile = { name: string,
/**
 * Where no category has one, the first is the suspects and the last the rooms.
 */
role?: Role, cards: Array<string>, };

/**
 * How well a list of cards is attested.
 */
type Certainty = "sure" | "fair" | "reported";

type ConfirmJson = { cards: Array<string>, text: string, };

type Course = { lessons: Array<Lesson>, kinds: Array<[ExerciseKind, string]>, levels: number, rivals: Array<string>, };

type CustomEdition = { name: string,
/**
 * The envelope holds one card of each. At most 64 cards in all.
 */
categories: Array<CategoryFile>, };

type DealsJson = { yes: { [key in string]: Array<string> } | null, no: { [key in string]: Array<string> } | null, };

type DetectiveResult = { name: string,
/**
 * For each round, the games in which it was sure by then, and right.
 */
right_by_round: Array<number>,
/**
 * Of the games in which it became sure.
 */
mean_rounds: number | null, sure_and_wrong: number, };

type DetectivesTest = { rivals: string, games: number, detectives: Array<DetectiveResult>, };

type EditionFile = string | CustomEdition;

type EndingJson = "solved" | "last-left" | "all-out" | "draw";

/**
 * What kind of thing is wrong, for a program that words errors in its own terms.
 */
type ErrorKind = "file" | "saved-game" | "limit" | "name" | "unknown-rules" | "table" | "setup" | "event" | "line" | "command" | "no-viewer" | "move" | "logic" | "map";

type EventFile = { "type": "hand" } & HandFile | { "type": "reveal" } & RevealFile | { "type": "lacks" } & HoldingFile | { "type": "has_one" } & HoldingFile | { "type": "unheld" } & UnheldFile | { "type": "suggest" } & SuggestFile | { "type": "ask" } & SuggestFile | { "type": "accuse" } & AccuseFile | { "type": "peek" } & PeekFile | { "type": "out" } & OutFile | { "type": "move" } & MoveFile;

type Exercise = { kind: ExerciseKind, points?: number,
/**
 * With it, the exercise is generated.
 */
level?: number,
/**
 * The sentence to translate, or the story of any other kind.
 */
text?: string,
/**
 * What each variable says, and after a `/` what its negation does.
 */
words?: { [key in string]: string }, formula?: string, premises?: Array<string>, query?: string, method?: string,
/**
 * Of a translation. It is left out of what students get.
 */
solution?: string, };

type ExerciseKind = "table" | "classify" | "model" | "counterexample" | "translate" | "cnf" | "proof" | "sound" | "complete" | "encode";

type Experiment = {
/**
 * The rivals in the example games, whose cards the learner sees afterwards.
 */
teachers: string, examples: number,
/**
 * The detectives are tested against the teachers, and then against these.
 */
strangers: string, games: number, seed: number, };

type ExperimentResult = { rules: Array<RuleFate>, tests: Array<DetectivesTest>, };

type GoJson = { toward: string,
/**
 * Null if the move ends in that room.
 */
square: [number, number] | null, };

/**
 * It comes after those that it is made `from`.
 */
type GraphBox = { label: string, from: Array<number>, };

/**
 * Something that the user says a player does.
 */
type Habit = "bluffs" | "never bluffs" | "repeats" | "forgets" | "deduces" | "careless";

/**
 * A player holds exactly these cards.
 */
type HandFile = { player: string, cards: Array<string>,
/**
 * The other players who saw them.
 */
seen_by?: Array<string>, note?: string,
/**
 * Whether it rests on a guessed repair, or has been checked.
 */
basis?: Basis, };

type HelpLevel = "pencil" | "grid" | "hints";

type HolderKind = "player" | "envelope" | "undealt" | "face_up";

type HoldingFile = {
/**
 * A player, "envelope", "undealt" or "face_up".
 */
player: string, cards: Array<string>, note?: string,
/**
 * Whether it rests on a guessed repair, or has been checked.
 */
basis?: Basis, };

type Judgement = {
/**
 * Null if it takes a solution that the sheet does not have.
 */
right: boolean | null,
/**
 * The first is about the first wrong step.
 */
remarks: Array<string>, };

/**
 * What each request gives.
 */
type LearnAnswers = { course: Course, bench: Array<BenchPart>, pose: Posed, judge: Judgement, prove: ProofSoFar, watch: Watched, experiment: ExperimentResult, sheet: OpenSheet, };

type LearnRequest = { "course": null } | { "bench": BenchRequest } | { "pose": { exercise: Exercise, seed: number, } } | { "judge": { exercise: Exercise, answer: string, } } | { "prove": { exercise: Exercise, answer: string, addition: Addition | null, } } | { "watch": { answer: string, seed: number, } } | { "experiment": Experiment } | { "sheet": { text: string, student: string, answers: Array<string>, } };

type Lesson = { title: string, parts: Array<LessonPart>, };

type LessonPart = { "text": string } | { "example": string } | { "exercise": Exercise } | "experiment";

/**
 * What happened in one game of Clue, as one player or a spectator saw it.
 */
type LogFile = {
/**
 * Where an editor finds this schema.
 */
$schema?: string,
/**
 * The version of the format. Default: 1.
 */
version?: number,
/**
 * Anything worth remembering about the game.
 */
note?: string,
/**
 * A built-in edition's name, or a deck of your own. Default: classic.
 */
edition: EditionFile,
/**
 * A built-in rule set, or one that a file of rule tables names. Default: the edition's.
 */
rules: string,
/**
 * Where this table differs from the rules of its box.
 */
house?: Record<string, string | string[]>,
/**
 * In seat order. Those without a hand size share the remaining cards as evenly as possible.
 */
players: Array<PlayerFile>,
/**
 * Whose view this is. Default: a spectator's.
 */
me?: string,
/**
 * Cards that lie open on the table.
 */
face_up?: Array<string>,
/**
 * How many cards lie face down in nobody's hand.
 */
undealt?: number,
/**
 * The chance that a player who holds a named card passes all the same. Default: 0.02.
 */
slip_rate?: number,
/**
 * Whether the seats and hand sizes rest on a guessed repair, or have been checked.
 */
basis?: Basis,
/**
 * In the order that they happened. They count from 1.
 */
events: Array<EventFile>, };

/**
 * What the events entail about one holder and one card.
 */
type Mark = "yes" | "no" | "maybe";

/**
 * Where a player's pawn stands.
 */
type MoveFile = { player: string,
/**
 * A room, or [row, column].
 */
to: SpotFile, note?: string,
/**
 * Whether it rests on a guessed repair, or has been checked.
 */
basis?: Basis, };

type Newcomer = { name: string,
/**
 * Without it, the first that is free.
 */
suspect?: string,
/**
 * Without it, the most that the table allows.
 */
help?: HelpLevel, };

type OpenSheet = { title: string,
/**
 * The sheet without its solutions, and the file to hand in.
 */
handout: string, submission: string, exercises: Array<Exercise>, };

/**
 * A player is out without having accused.
 */
type OutFile = { player: string, note?: string,
/**
 * Whether it rests on a guessed repair, or has been checked.
 */
basis?: Basis, };

type PageAdvice = {
/**
 * The open cards that are likeliest to be in the envelope.
 */
leading: Array<PageMeter>,
/**
 * The best ways to play the turn, with their chances of winning if there are rivals.
 */
choices: Array<PageMeter>,
/**
 * The envelopes that seem likeliest.
 */
shortlist: Array<PageMeter>,
/**
 * What that list leaves out.
 */
cut: string | null,
/**
 * What to keep in mind about the move.
 */
reminders: Array<string>,
/**
 * On a board whose ways are known.
 */
turn: PageTurn | null,
/**
 * Null if the player is out, or the game is over.
 */
recommendation: RecommendationJson | null, suggestions: Array<SuggestionJson>,
/**
 * The rooms that this turn can end in; null on a board where the player's place is not known.
 */
reach: Array<string> | null,
/**
 * Null before a roll that is advised, and without a route.
 */
go: GoJson | null, route: RouteJson | null, accuse: AccuseJson | null,
/**
 * The guess to make if this turn has no suggestion.
 */
accuse_instead: AccuseJson | null,
/**
 * Best first by the reading; empty while none stands out.
 */
envelopes: Array<AccuseJson>, verdict: string,
/**
 * For a proof: the chance that a slip has spoilt it, and what it rests on.
 */
risk: number | null, rests_on: string | null,
/**
 * The suggestion to test it with before accusing.
 */
confirm: ConfirmJson | null, likely: { [key in string]: number }, rivals: Array<RivalJson>, threat: number, status: StatusJson,
/**
 * If a suggestion to answer was given; null if no card is known to be held.
 */
show?: ShowJson | null, };

type PageAudit = { rate: number, summary: Array<string>, envelopes: Array<PageMeter>, heading: string, checks: Array<PageCheck>, };

type PageBanner = { kind: BannerKind, headline: string, detail: string, };

type PageBoard = { rows: number, columns: number, corridor: Array<[number, number]>, rooms: Array<PageRoom>,
/**
 * Those whose place is known.
 */
pawns: Array<PagePawn>, };

type PageCategory = { key: string, name: string, role: Role | null, rows: Array<PageRow>, };

/**
 * What a proof rests on, or a warning.
 */
type PageCaution = { text: string,
/**
 * The first of the audit's list, if the text asks about it.
 */
check: PageCheck | null, };

type PageCell = { mark: Mark, p: number, chance: string,
/**
 * The chance without its sign.
 */
figure: string,
/**
 * The latest event proved it.
 */
fresh: boolean,
/**
 * It was told outright, so a pencil has no need to mark it.
 */
told: boolean, };

/**
 * An entry to check. Commands name it by its place in the audit's list.
 */
type PageCheck = { text: string, chance: string,
/**
 * The label that confirms it, and those of its choices.
 */
confirm: string, choices: Array<string>,
/**
 * If the entry is a mistaken pass to me: who then shows me a card, and which it may be.
 */
shows: [string, Array<string>] | null, };

type PageCommand = { "put": Put } | { "delete": number } | { "skip": null } | { "repair": [number, number] } | { "cannotTell": null } | { "confirm": number } | { "correct": [number, number] } | { "slipRate": number } | { "setUp": SetUp } | { "undo": UndoStep } | { "redo": UndoStep };

type PageConflict = { text: string, at: number, slips: Array<PageSlip>, events: Array<number>, minimal: boolean, steps: Array<string>,
/**
 * For each step, how many suppositions it stands under.
 */
depths: Array<number>, };

type PageEdition = {
/**
 * The names of its suspects' pictures.
 */
portraits: Array<string | null>, name: string, title: string,
/**
 * Other names that it is found under.
 */
also: Array<string>, rules: string, certainty: Certainty,
/**
 * The cards whose names are less certain than the rest.
 */
unsure: Array<string>, categories: Array<CategoryFile>, };

type PageEntry = { "type": "hand", player: string, } | { "type": "suggest", by: string, };

type PageEnvelope = { cards: Array<string>, p: number, chance: string, };

/**
 * What the rules mean for entering a suggestion.
 */
type PageForm = {
/**
 * Pawns walk from room to room.
 */
hasBoard: boolean,
/**
 * Several may show a card.
 */
listsAnswers: boolean,
/**
 * I am sure to be asked, so my answer follows from my hand.
 */
answersForMe: boolean,
/**
 * Null until it is entered.
 */
myHand: Array<string> | null, seats: Array<PageSeat>, };

type PageHint = { sentences: Array<string>, action: PlayAction | null, };

type PageHolder = { key: string, kind: HolderKind, name: string,
/**
 * For a narrow column.
 */
short: string,
/**
 * The suspect whom they play, if that is known.
 */
pawn: string | null,
/**
 * "3", or "3-4".
 */
size: string,
/**
 * By the set-up alone.
 */
fewest: number, most: number, };

type PageKnew = { title: string, summary: string,
/**
 * For each card of the envelope, as the winner saw it just before accusing.
 */
cards: Array<PageWhy>, };

type PageMeter = { label: string, p: number, chance: string, };

/**
 * A mark in one cell.
 */
type PageNote = { card: string, holder: string, has: boolean, };

/**
 * How pencil marks stand.
 */
type PageNoteCheck = { sections: Array<ReviewSection>,
/**
 * They have missed something, which a hint would tell.
 */
hasHint: boolean, };

type PageOption = { name: string, title: string, about: string | null, };

type PagePawn = { name: string, isMine: boolean, spot: PlaySpot, };

type PagePlay = {
/**
 * As `clue play` saves it. It alone has the hidden cards.
 */
save: string,
/**
 * What the move brought about, in order.
 */
beats: Array<PlayBeat>, table: PlayTable, };

/**
 * Each card's odds of being in the envelope after so many events.
 */
type PagePoint = { at: number, odds: Array<number>, };

type PagePuzzle = { title: string,
/**
 * What makes this puzzle again.
 */
clues: string, task: string, view: PageView, answer: Array<string>,
/**
 * The solution, and for each step how many suppositions it stands under.
 */
steps: Array<string>, depths: Array<number>, };

type PageRefusal = {
/**
 * As the command line puts it.
 */
error: string, kind: ErrorKind,
/**
 * As a sentence for the page.
 */
message: string, };

type PageRequest = { log: LogFile,
/**
 * The rule tables of the log, if they are not the built-in ones.
 */
tables?: object,
/**
 * Pencil marks to check.
 */
notes?: Array<PageNote>,
/**
 * Tell one thing that the marks have missed.
 */
hint?: boolean,
/**
 * The true cards of each holder, to check them by.
 */
hands?: { [key in string]: Array<string> },
/**
 * Use only this many events.
 */
at?: number,
/**
 * The card to explain, the rooms to advise on, or the cards of a suggestion to answer.
 */
cards?: Array<string>,
/**
 * The holder to explain, or the suggester to answer.
 */
holder?: string,
/**
 * Where I stand, if not where the log has me: a room, "start" or "ROW,COLUMN".
 */
from?: string,
/**
 * Earlier games, oldest first, for the advice to know the players by.
 */
history?: Array<LogFile>,
/**
 * What I rolled.
 */
roll?: number,
/**
 * Whose turn it is after skipped ones, as the last view said.
 */
turn?: string,
/**
 * Carried out before the view is given.
 */
command?: PageCommand,
/**
 * Give the marks at once, even if the odds are then only estimates.
 */
hasty?: boolean, };

type PageRoom = { name: string,
/**
 * Where its secret passage leads.
 */
passage: string | null, floor: Array<[number, number]>,
/**
 * Each door's square, and the one that it opens on.
 */
doors: Array<[[number, number], [number, number]]>, };

type PageRow = { card: string,
/**
 * The name of its picture.
 */
art: string | null,
/**
 * One for each holder.
 */
cells: Array<PageCell>, };

type PageSeat = { name: string,
/**
 * Who answers their suggestions, in order.
 */
asked: Array<string>,
/**
 * Those among them whose card I get to see.
 */
seen: Array<string>,
/**
 * Who cannot have shown a card if I hold a named one, and if I hold none. Null is nobody.
 */
notIfIHold: Array<string | null>, notUnlessIHold: Array<string | null>,
/**
 * The step of their turn, and whose turn follows it.
 */
step: PageStep, next: string, };

/**
 * What a game with some rules and a deck can be.
 */
type PageSeating = { house: string | null,
/**
 * The numbers of players, with me.
 */
sizes: Array<number>, hasRivals: boolean, characters: Array<string>, };

type PageSlip = { chance: string,
/**
 * It explains the conflict only together with a second slip.
 */
needsAnother: boolean,
/**
 * The labels of the ways to mend it.
 */
choices: Array<string>, text: string,
/**
 * The event that it would change; null for the set-up.
 */
event: number | null,
/**
 * Whose cards it is about, if anybody's.
 */
player: string | null, kind: string, p: number, };

type PageStart = {
/**
 * The first is the usual box of the language.
 */
editions: Array<PageEdition>, rules: Array<PageOption>,
/**
 * The rule set of a user's own deck.
 */
usualRules: string,
/**
 * The rule sets that only one can play.
 */
soloRules: Array<string>, habits: Array<PageOption>,
/**
 * The bots to play against, easiest first.
 */
opponents: Array<PageOption>,
/**
 * Of puzzles, from grade 1.
 */
grades: Array<PageOption>, mostPlayers: number, mostBytes: number, sample: LogFile, };

/**
 * What the big button does.
 */
type PageStep = {
/**
 * Null starts a new game.
 */
enters: PageEntry | null, label: string, };

type PageSupposed = {
/**
 * The event as a sentence.
 */
entry: string,
/**
 * That it cannot happen, or what would follow.
 */
findings: Array<string>, envelopes: Array<PageEnvelope>, };

type PageSwitch = { key: string, title: string, options: Array<PageOption>,
/**
 * What holds without a house rule.
 */
usual: string, };

/**
 * What the rules make of a table that is being set up.
 */
type PageTable = {
/**
 * How many cards the rules lay face down, unless that follows from the hands.
 */
faceDown: number,
/**
 * The fewest and the most cards in a hand, when they are dealt evenly.
 */
sizes: [number, number],
/**
 * That and any cards face up, as a sentence.
 */
spareCards: string | null,
/**
 * The suspects, if pawns are moved.
 */
pawns: Array<string>, switches: Array<PageSwitch>, };

type PageTurn = {
/**
 * What the dice can add up to.
 */
throws: Array<number>,
/**
 * Before the roll: the rooms that it can get to, best first.
 */
chances: Array<PageMeter>, board: PageBoard | null, };

type PageView = { log: LogFile,
/**
 * The rule tables to send along with it, if they are not the built-in ones.
 */
tables?: object,
/**
 * The log as a file to export.
 */
file: string,
/**
 * Each event as a sentence.
 */
entries: Array<string>,
/**
 * What the command changed, if there was one.
 */
changed: string | null, status: StatusJson,
/**
 * Who suggests unless the user says otherwise, even after the game's end.
 */
next: string,
/**
 * The same, if turns were skipped to get there. The next request hands it back.
 */
turn: string | null, step: PageStep, form: PageForm, conflict: PageConflict | null,
/**
 * The rest is as it stood after so many events.
 */
at: number, myCards: Array<string>,
/**
 * The players, then the envelope, then any piles.
 */
holders: Array<PageHolder>, categories: Array<PageCategory>, deals: string,
/**
 * The odds were estimated in haste, and a request without haste would count them.
 */
isRough: boolean, caveats: Array<string>,
/**
 * What the latest event proves, beyond what it says itself.
 */
news: Array<string>,
/**
 * What the rivals have seen of my hand.
 */
seen: Array<string>, envelopes: Array<PageEnvelope>,
/**
 * The envelope is proven.
 */
solved: boolean, over: boolean, verdict: string, banner: PageBanner,
/**
 * What the proof rests on, while the whole game is in view.
 */
caution: PageCaution | null,
/**
 * Why there is no advice to ask for, if there is none.
 */
noAdvice: string | null, };

type PageWhy = {
/**
 * "Bob has Rope".
 */
claim: string,
/**
 * Each of its events as a sentence.
 */
entries: Array<string>,
/**
 * That it is proven, or how likely it is.
 */
summary: string, card: string, holder: string, mark: Mark,
/**
 * For an open cell: each holder's cards in a deal each way.
 */
deals?: DealsJson,
/**
 * If the mark rests on a guessed repair, a sentence that says so.
 */
guess?: string,
/**
 * If it was asked for; null if none is short enough.
 */
proof?: Array<ProofLineJson> | null, events: Array<number>, minimal: boolean, steps: Array<string>,
/**
 * For each step, how many suppositions it stands under.
 */
depths: Array<number>, };

type PassQuestion = { save: string, seat: number, };

type PassRequest = { "open": { plan: TablePlan, people: Array<Newcomer>, seed: string, } } | { "look": { save: string, } } | { "command": { save: string, seat: number, command: TableCommand, seed: string, } } | { "bot": { save: string, } };

type PassedTable = { save: string,
/**
 * For each seat that has a person. The page shows only that of whoever holds the phone.
 */
scenes: Array<SeatScene | null>,
/**
 * What may be shown while the phone is handed on.
 */
public: SeatScene, };

/**
 * A player saw one of a holder's cards, and you did not.
 */
type PeekFile = { by: string,
/**
 * A player, "envelope", "undealt" or "face_up".
 */
player: string, note?: string,
/**
 * Whether it rests on a guessed repair, or has been checked.
 */
basis?: Basis, };

type PlaceJson = string | [number, number];

type PlanJson = { action: ActionJson, cards: Array<string>, text: string, wins: number | null, };

type PlayAction = "wait" | "roll" | { "go": string } | "passage" | { "suggest": Array<string> } | { "accuse": Array<string> } | "end" | { "show": string };

/**
 * One thing that happened.
 */
type PlayBeat = { text: string, dice: Array<number>, walk: PlayWalk | null,
/**
 * The cards that were named.
 */
named: Array<string>,
/**
 * Those that were turned over for me alone.
 */
seen: Array<PlaySeen>, };

type PlayBoard = {
/**
 * Without it, the places form a ring.
 */
squares: PageBoard | null, places: Array<PlayPlace>, };

type PlayChoices = { roll: boolean, go: Array<PlayWay>,
/**
 * Where it leads.
 */
passage: string | null,
/**
 * The rooms that may be named.
 */
suggest: Array<string>, accuse: boolean, end: boolean, show: Array<string>,
/**
 * The suggestion that a card is to be shown for.
 */
asked: Array<string>, };

type PlayDeal = { rules: string, edition: EditionFile,
/**
 * A strategy for each other seat.
 */
bots: Array<string>, character: string | null,
/**
 * In decimal.
 */
seed: string, house?: Record<string, string | string[]>,
/**
 * A file of rule tables, if they are not the built-in ones.
 */
tables?: unknown,
/**
 * Where every card lies, and who plays which pawn. Without it, the seed decides.
 */
layout?: string,
/**
 * The seat that starts, from 0. Without it, the box decides.
 */
first?: number,
/**
 * The person's seat in the layout, from 0. Without it, the first.
 */
seat?: number, };

type PlayEnding = { hasWon: boolean, crime: string,
/**
 * The true cards of each holder.
 */
hands: { [key in string]: Array<string> }, turns: number,
/**
 * In a game for one: the expert's turns on this deal, and both as a sentence.
 */
par: number | null, score: string | null, };

type PlayPawn = { name: string, spot: PlaySpot | null,
/**
 * Who plays it and where it is, in words. Null if nobody plays it.
 */
about: string | null, isMine: boolean, isOut: boolean, };

type PlayPlace = { name: string, label: string, hasCard: boolean, passage: string | null, };

type PlayRequest = { save: string,
/**
 * Carried out before the table is given.
 */
action?: PlayAction,
/**
 * Changes whether the game is played with hints.
 */
hints?: boolean, };

/**
 * All of a game but for what the solver makes of it.
 */
type PlayScene = { isSolo: boolean, howToPlay: Array<string>, headline: string, prompt: string,
/**
 * The log's events, as they are told to me.
 */
story: Array<string>, board: PlayBoard | null, pawns: Array<PlayPawn>,
/**
 * Whose turn it is.
 */
turn: string,
/**
 * Null while somebody else is to move, and at the end.
 */
choices: PlayChoices | null, ending: PlayEnding | null, };

type PlaySeen = { holder: string, card: string, };

/**
 * Where a pawn stands.
 */
type PlaySpot = { "type": "place", name: string, } | { "type": "square", square: [number, number], } | { "type": "bound", name: string, steps: number, };

type PlayTable = {
/**
 * What deals another game at this table.
 */
deal: PlayDeal, hasHints: boolean, view: PageView, isSolo: boolean, howToPlay: Array<string>, headline: string, prompt: string,
/**
 * The log's events, as they are told to me.
 */
story: Array<string>, board: PlayBoard | null, pawns: Array<PlayPawn>,
/**
 * Whose turn it is.
 */
turn: string,
/**
 * Null while somebody else is to move, and at the end.
 */
choices: PlayChoices | null, ending: PlayEnding | null, };

type PlayWalk = { pawn: string, path: Array<[number, number]>, to: PlaySpot, };

type PlayWay = { name: string, label: string,
/**
 * The throw gets there, or is still to come.
 */
isLit: boolean, };

type PlayerFile = string | SizedPlayer;

/**
 * An exercise, with what its form needs.
 */
type Posed = { exercise: Exercise, title: string,
/**
 * Each with what it says, if anything.
 */
variables: Array<[string, string | null]>,
/**
 * Of a truth table: its formulas, and the variables' values in each row.
 */
columns: Array<string>, rows: Array<Array<boolean>>, method: string | null,
/**
 * What an answer starts from.
 */
outline: string, };

type ProofLineJson = { clause: Array<string>,
/**
 * The two resolved lines, from 1; null for a premise.
 */
from: [number, number] | null, source?: string, };

type ProofSoFar = { answer: string,
/**
 * The steps before any fault, and the number of each.
 */
boxes: Array<GraphBox>, numbers: Array<number>, fault: string | null, done: boolean, };

/**
 * Enters an event.
 */
type Put = { event: EventFile,
/**
 * The event that goes out for it.
 */
replacing?: number,
/**
 * The number that it gets, if not that one or the next.
 */
at?: number, };

type PuzzleRequest = { grade: number,
/**
 * In decimal.
 */
seed: string,
/**
 * The puzzle's events. Without them, the seed makes it.
 */
clues?: string, edition?: string, };

type RecommendationJson = { title: string, reason: string | null,
/**
 * Whether it is for a turn that has not begun.
 */
later: boolean, others: Array<PlanJson>, action: ActionJson, cards: Array<string>, text: string, wins: number | null, };

/**
 * What the routes take that do not take a `PageRequest`.
 */
type Requests = { seating: PlayDeal, deal: PlayDeal, play: PlayRequest, hint: PlayRequest, knew: PlayRequest, link: PlayRequest, puzzle: PuzzleRequest, pass: PassRequest, "pass-hint": PassQuestion, "pass-knew": PassQuestion, };

type ResponseFile = { player: string, showed: boolean,
/**
 * The card, if it was seen.
 */
card?: string, };

/**
 * A holder has this card.
 */
type RevealFile = {
/**
 * A player, "envelope", "undealt" or "face_up".
 */
player: string, card: string,
/**
 * The other players who saw it.
 */
seen_by?: Array<string>, note?: string,
/**
 * Whether it rests on a guessed repair, or has been checked.
 */
basis?: Basis, };

type ReviewLine = {
/**
 * The event that it is about.
 */
event: number | null, text: string, detail: string | null, };

type ReviewSection = { title: string | null,
/**
 * What follows the title, to explain a term.
 */
aside: string | null, lines: Array<ReviewLine>, };

type RivalJson = { player: string, envelopes: number, wins_next_turn: number, habits: Array<string>, text: string, };

/**
 * What a category's cards are on the board.
 */
type Role = "suspects" | "rooms";

type RouteJson = { step: StepJson, from: PlaceJson | null,
/**
 * Before the roll: the chance that it gets to each room, best room first.
 */
chances: { [key in string]: number },
/**
 * The corridor squares of a walk, in order.
 */
path: Array<[number, number]>, text: string, };

/**
 * What each route answers.
 */
type Routes = { start: PageStart, import: LogFile, view: StoredView, why: PageWhy, advice: PageAdvice, audit: PageAudit, warning: PageCaution | null, show: ShowJson, chart: Array<PagePoint>, table: PageTable, suppose: PageSupposed, review: Array<ReviewSection>, notes: PageNoteCheck, seating: PageSeating, deal: PagePlay, play: PagePlay, hint: PageHint, knew: PageKnew, link: PlayDeal, puzzle: PagePuzzle, pass: PassedTable, "pass-hint": PageHint, "pass-knew": PageKnew, };

type RuleFate = { rule: string,
/**
 * The first example game that broke it, from 1. With none, it was learned.
 */
fell_in_example: number | null, fate: string, };

type ScenePlay = { log: LogFile, scene: PlayScene, beats: Array<PlayBeat>, };

type SceneSeat = {
/**
 * The person's.
 */
name: string | null, suspect: SceneSuspect | null, help: HelpLevel | null, bot: string | null,
/**
 * Who plays it, and with how much help.
 */
about: string, wantsRematch: boolean, };

type SceneSuspect = { card: string, art: string | null,
/**
 * Among the suspects.
 */
place: number, };

type SeatScene = { revision: number,
/**
 * The number of the game, or 0 before the first.
 */
game: number, rules: string, mostHelp: HelpLevel, seats: Array<SceneSeat>,
/**
 * The visitor's seat, and the one that the game waits for.
 */
mine: number | null, awaited: number | null, freeSuspects: Array<SceneSuspect>, play: ScenePlay | null, };

type SetUp = {
/**
 * A log without events.
 */
setup: LogFile,
/**
 * Players' old names with their new ones.
 */
renamed: Array<[string, string]>,
/**
 * Events that change with it, each by its number. A hand and its size can only change together.
 */
events?: Array<[number, EventFile]>, };

type ShowJson = { card: string, reason: string, };

type SizedPlayer = { name: string,
/**
 * The hand size.
 */
cards?: number,
/**
 * The suspect whose pawn they move.
 */
pawn?: string,
/**
 * How you know them to play. It steers the advice, and proves nothing.
 */
habits?: Array<Habit>,
/**
 * They have the first turn. Default: the first seat has.
 */
first?: boolean, };

type SpotFile = string | [number, number];

type StatusJson = {
/**
 * Who suggests next; null once the game is over.
 */
turn: string | null, out: Array<string>, ending: EndingJson | null, winner: string | null, };

type StepJson = "unknown" | "stay" | "passage" | "roll" | "enter" | "walk" | "wait";

/**
 * The view of a game that the page stores.
 */
type StoredView = {
/**
 * What takes the command back, if it changed anything.
 */
back: UndoStep | null, log: LogFile,
/**
 * The rule tables to send along with it, if they are not the built-in ones.
 */
tables?: object,
/**
 * The log as a file to export.
 */
file: string,
/**
 * Each event as a sentence.
 */
entries: Array<string>,
/**
 * What the command changed, if there was one.
 */
changed: string | null, status: StatusJson,
/**
 * Who suggests unless the user says otherwise, even after the game's end.
 */
next: string,
/**
 * The same, if turns were skipped to get there. The next request hands it back.
 */
turn: string | null, step: PageStep, form: PageForm, conflict: PageConflict | null,
/**
 * The rest is as it stood after so many events.
 */
at: number, myCards: Array<string>,
/**
 * The players, then the envelope, then any piles.
 */
holders: Array<PageHolder>, categories: Array<PageCategory>, deals: string,
/**
 * The odds were estimated in haste, and a request without haste would count them.
 */
isRough: boolean, caveats: Array<string>,
/**
 * What the latest event proves, beyond what it says itself.
 */
news: Array<string>,
/**
 * What the rivals have seen of my hand.
 */
seen: Array<string>, envelopes: Array<PageEnvelope>,
/**
 * The envelope is proven.
 */
solved: boolean, over: boolean, verdict: string, banner: PageBanner,
/**
 * What the proof rests on, while the whole game is in view.
 */
caution: PageCaution | null,
/**
 * Why there is no advice to ask for, if there is none.
 */
noAdvice: string | null, };

/**
 * It is answered by either "refuted_by" or "responses".
 */
type SuggestFile = { by: string, cards: Array<string>,
/**
 * The first player clockwise who showed a card, or null if nobody could.
 */
refuted_by?: string | null,
/**
 * The card that the refuter showed, if it was seen.
 */
shown?: string,
/**
 * What each listed player answered. It says nothing about the others.
 */
responses?: Array<ResponseFile>,
/**
 * For a question only: the one player who was asked, if you did not hear the answer.
 */
unheard?: string,
/**
 * Named cards that could not be shown.
 */
exempt?: Array<string>,
/**
 * The categories of a suggestion whose card you did not catch.
 */
missed?: Array<string>,
/**
 * Players whose answers prove nothing. Only the audit weighs them.
 */
doubtful?: Array<string>,
/**
 * Players who have looked again.
 */
confirmed?: Array<string>, note?: string,
/**
 * Whether it rests on a guessed repair, or has been checked.
 */
basis?: Basis, };

type SuggestionJson = { cards: Array<string>, reason: string, bits: number, unrefuted: number, proves: number,
/**
 * The likely chance of winning the game after it; null without rivals.
 */
wins: number | null, };

type TableCommand = { "move": TableMove } | { "help": HelpLevel } | { "rematch": number } | { "mostHelp": HelpLevel } | { "giveSeat": { seat: number, bot: string | null, } };

type TableMove = { revision: number, move: PlayAction, };

/**
 * What the opener chooses. The deal is not among it.
 */
type TablePlan = { rules?: string, edition?: EditionFile, house?: Record<string, string | string[]>,
/**
 * Clockwise, each `open` or a strategy.
 */
seats: Array<string>,
/**
 * The most that anybody may have.
 */
help?: HelpLevel, };

/**
 * From one moment to another: `count` events from index `start` give way to `events`.
 */
type UndoStep = {
/**
 * Whose turn it is then, after skipped ones.
 */
turn?: string,
/**
 * The log without its events, if that differs.
 */
setUp?: LogFile, start: number, count: number, events: Array<EventFile>, };

/**
 * No player holds any of these cards.
 */
type UnheldFile = { cards: Array<string>, note?: string,
/**
 * Whether it rests on a guessed repair, or has been checked.
 */
basis?: Basis, };

type Watched = { holders: Array<string>, cards: Array<string>, frames: Array<WatchedEvent>, };

/**
 * The grids after one event, each with a row for each card.
 */
type WatchedEvent = { text: string,
/**
 * Null if the student's clauses contradict each other.
 */
own: Array<Array<Mark>> | null, engine: Array<Array<Mark>>, };
