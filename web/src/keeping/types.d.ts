// What the page stores. The types of the library's JSON are generated, in api.d.ts.

/** The fields of every kind of event, as far as they are known. */
type PartialEvent = { type: EventFile['type'] } & Partial<
  HandFile & RevealFile & SuggestFile & AccuseFile & MoveFile
>;

/** An event while it is being entered. It keeps the fields of every kind. */
interface Draft {
  type: EventFile['type'];
  who: string;
  cards: string[];
  refuter?: string;
  shown?: string;
  /** The answers are `showers` and `skipped`, and not `refuter` and `shown`. */
  isListed: boolean;
  showers: ResponseFile[];
  skipped: string[];
  exempt: string[];
  /** Categories whose card was not caught. */
  missed: string[];
  doubtful: string[];
  confirmed: string[];
  seenBy: string[];
  /** The one player whose answer to a question was not heard. It stands until one is chosen. */
  unheard?: string;
  /** Whose card a peek was at. */
  target?: string;
  /** A move to a square, which stands until a room is chosen. */
  square?: SpotFile;
  correct?: boolean;
  right?: string[];
  note: string;
}

/** A draft with what it is for. */
interface Entry {
  slot: 'entry' | 'edit' | 'insert';
  /** The event that it changes, or goes before. */
  number?: number;
  draft: Draft;
  /** What Start over goes back to. */
  first: Draft;
  /** The event number, as typed. */
  position?: string;
  /** Who it is about was tapped, and so stands. */
  hasWho?: boolean;
  isExpanded: boolean;
  isSupposed: boolean;
}

interface Seat {
  name: string;
  /** The name that the events use. */
  was?: string;
  /** As typed. */
  size: string;
  pawn?: string;
  habits?: Habit[];
  isMe: boolean;
}

interface DeckDraft {
  name: string;
  /** The name that it is kept under. */
  was?: string;
  categories: { name: string; text: string }[];
  /** Places among the categories, or -1. */
  suspects: number;
  rooms: number;
  /** Cards that came with a comma in their name, and are not split at it. */
  whole: string[];
}

/** A set-up while it is being made. */
interface Plan {
  edition: EditionFile;
  rules: string;
  house: NonNullable<LogFile['house']>;
  seats: Seat[];
  isWatching: boolean;
  group?: string;
  faceUp: string[];
  /** Until it is typed, it is what the rules lay aside. */
  faceDown?: string;
  /** The hands in the log, as each can only change together with its size. */
  hands: { number: number; player: string; cards: string[]; isOffered?: boolean }[];
  /** I mark the grid myself. */
  isTeaching?: boolean;
  /** While the deck is being edited. */
  deck?: DeckDraft;
}

interface Drafts {
  entry: Entry;
  edit: Entry;
  insert: Entry;
  newGame: Plan;
  setUp: Plan;
}

/** All that a view depends on. */
interface Moment {
  log: LogFile;
  /** Whose turn it is after skipped ones. */
  turn?: string;
}

/** What I have said of a turn: where I stand, what I rolled, or the rooms in reach. */
interface Said {
  /** The moment that it holds for. */
  at?: string;
  from?: string;
  roll?: number;
  cards?: string[];
}

/** `game` is null if this version cannot read it. */
interface StoredGame {
  id: string;
  text: string;
  game: Game | null;
}

/** A game as it is stored. Times are in milliseconds since 1970. */
interface Game extends Moment {
  saved: number;
  started: number;
  /** Among the games of its day. */
  number?: number;
  isOver?: boolean;
  winner?: string;
  isDeleted: boolean;
  /** It came from a file, and differs from a version that was here. */
  isCopy?: boolean;
  /** I mark the grid myself, with these notes. */
  isTeaching?: boolean;
  notes?: PageNote[];
  said?: Said;
  undo: UndoStep[];
  redo: (UndoStep | { command: PageCommand } | null)[];
  /** Entries that follow the log, and that the library has yet to see. */
  waiting: PageCommand[];
}

/** A game against bots, as it is stored. */
interface Play {
  saved: number;
  /** As `clue play` writes it. */
  save: string;
  help: 'pencil' | 'grid' | 'hints';
  pace: 'slow' | 'normal' | 'quick';
  notes: PageNote[];
  /** How many were taken for the notes. */
  hints?: number;
  /** Once it is over. */
  hasWon?: boolean;
}

interface Result {
  rules: string;
  hasWon: boolean;
  turns: number;
  par: number | null;
}

/** How far a puzzle has got. */
interface Attempt {
  grade: number;
  seed: string;
  /** Its events. An attempt that lacks them gets those of its seed when it is opened. */
  clues?: string;
  /** The box whose names its notes have. An attempt that lacks it is of the classic box. */
  edition?: string;
  notes: PageNote[];
  /** Steps of the solution that were given, and hints for the notes. */
  hints: number;
  markHints?: number;
  /** The notes as they were at each of those hints. */
  hinted?: PageNote[][];
  isSolved: boolean;
}

type PuzzleName = Pick<Attempt, 'grade' | 'seed' | 'clues'>;

interface Presets {
  version: number;
  decks: CustomEdition[];
  groups: { name: string; players: SizedPlayer[]; me?: string }[];
}

/** What one tab keeps through a reload. */
interface TabMemory {
  hidden: true;
  workbench: BenchRequest;
}

interface Settings {
  showsAllOdds?: boolean;
  hasSeenGuide?: boolean;
  staysInSafari?: boolean;
  /** When a backup was last made, or declined. */
  backedUp?: number;
}

/** What this browser keeps of a shared table. */
interface KeptTable {
  saved: number;
  /** On one phone: the whole table. */
  save?: string;
  /** On a server: tokens, and the secret by which a repeated request for a seat is known. */
  seat?: string;
  opener?: string;
  onlooker?: string;
  attempt?: string;
  names: string[];
  isOver: boolean;
  hasSeenRules?: boolean;
  pace: Play['pace'];
  /** The game that `seats` are about. */
  game: number;
  seats: Record<number, Pick<Play, 'notes' | 'hints'>>;
}
