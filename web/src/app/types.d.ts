// What is on the screen.

type Query = Record<string, string>;

interface Address {
  screen: string;
  tab: string;
  query: Query;
}

interface AppState {
  address: Address;
  start: PageStart | null;
  table: OpenTable | null;
  entry: Form | null;
  setup: Setup | null;
  lobby: Lobby | null;
  play: BotGame | null;
  together: Together | null;
  puzzle: Solving | null;
  /** It draws itself, as its code is loaded only when it is opened. */
  classroom: (() => Drawing) | null;
  notices: Partial<Record<Topic, Notice>>;
  /** How many taps wait for their answer. */
  awaited: number;
  isCovered: boolean;
  /** The mark that a tap on the grid makes. */
  pencil: 'yes' | 'no';
  unfolded: string[];
  /** The cards that were tapped for a move. Of each kind, the last one counts. */
  named: string[];
  /** Counts the drawings. */
  frame: number;
}

type Topic = 'error' | 'refused' | 'done';

interface Notice {
  message: string;
  action?: Move;
}

interface Answer<T> {
  value?: T;
  error?: Error;
  retry: () => unknown;
  /** The last drawing that wanted it. */
  frame?: number;
}

interface OpenTable {
  id: string;
  view: PageView;
  /** The moment that the view is of. */
  viewed: string;
  /** While looking back. */
  past?: PageView;
  /** Why the view is behind. */
  trouble?: string;
}

interface Table extends OpenTable {
  game: Game;
  isBehind: boolean;
}

interface Form {
  view: PageView;
  entry: Entry;
  /** What the entry belongs to. */
  moment: string;
  /** The last tap of a what-if. */
  supposed?: Partial<Draft>;
  isSaving?: boolean;
  isPrepared?: boolean;
}

interface Offer {
  label: string;
  who?: string;
  cards: string[];
}

interface Setup {
  start: PageStart;
  plan: Plan;
  /** What Start over goes back to. */
  first: Plan;
  moment: string;
  /** The log that is corrected. */
  old?: LogFile;
  table?: PageTable;
  isSaving?: boolean;
}

interface Lobby {
  start: PageStart;
  deal: PlayDeal;
  seating: PageSeating;
  help: Play['help'];
  /** The table that a link brought. Any other is dealt afresh. */
  shared?: unknown;
  /** For a game together. There `help` is the most that anybody may have. */
  party?: Party;
}

interface Party {
  isOnOnePhone: boolean;
  /** By seat, for one phone. */
  people: Partial<Newcomer>[];
  /** That of a table to join, as typed. */
  code: string;
}

/** Where a game is played: against bots, or at a shared table. */
interface Venue {
  act(playing: Playing, action: PlayAction): unknown;
  keep(playing: Playing, changes: Partial<Playing['record']>): unknown;
  hint(playing: Playing): Promise<PageHint>;
  knew(playing: Playing): Promise<PageKnew>;
  /** The big button while the move is somebody else's, and after the end. */
  idleMove(playing: Playing): Move;
  rematchMove(playing: Playing): Move;
}

type Pawn = PlayPawn & { isAway?: boolean };

interface Playing {
  venue: Venue;
  record: Omit<Play, 'save'>;
  table: PlayScene & { view: PageView };
  /** Ahead of the table's, while a turn plays out. */
  pawns: Pawn[];
  told: string[];
  /** A move, which is told until the next beat. */
  passing?: string;
  dice: number[];
  walk?: PlayWalk | null;
  named?: string[];
  /** They lie open until I go on. */
  seen?: PlaySeen[];
  isBusy?: boolean;
  isHurried?: boolean;
  wake?: () => void;
}

interface BotGame extends Playing {
  id: string;
  record: Play;
  table: PlayTable;
  /** The bots' last move got no answer. */
  isStalled?: boolean;
}

/** How a shared table is reached: through the server, or on this phone. */
interface TableLine {
  send(command: TableCommand): Promise<unknown>;
  hint(): Promise<PageHint>;
  knew(): Promise<PageKnew>;
  close(): void;
}

/** A shared table that is open. */
interface Together {
  id: string;
  line: TableLine;
  /** As it is shown. Later ones wait until their beats have played out. */
  scene?: SeatScene;
  queue: SeatScene[];
  playing?: Playing;
  isPlayingOut?: boolean;
  /** When the last beat has been read. */
  readAt: number;
  /** The revision for which my move is on its way. */
  movedAt?: number;
  /** The seats whose phones are connected. */
  present?: number[];
  /** Why it is out of reach. */
  trouble?: string;
  isGone?: boolean;
  /** Who I want to be. */
  wish: Partial<Newcomer>;
  /** On one phone. */
  passing?: Passing;
}

interface Passing {
  table: PassedTable;
  /** The seat that holds the phone. Without one, the cover is shown. */
  holder?: number;
  /** By seat, the beats that it has yet to see. */
  missed: PlayBeat[][];
}

interface Solving {
  puzzle: PagePuzzle;
  tried: Attempt;
}

/** A grid, with the marks that are mine to make. Without `notes`, the solver fills it. */
interface Pad {
  view: PageView;
  notes: PageNote[] | null;
  write: (notes: PageNote[]) => unknown;
  /** The true cards, once the game is over. */
  hands?: PlayEnding['hands'];
  countHint?: () => unknown;
}

type Cell = PageCell & { isPencil?: boolean };

/** A link for another device. */
interface Invitation {
  page: string;
  link: string;
  /** No other device can open it. */
  isLocal: boolean;
  /** Of its QR code, with `1` for a dark square. */
  rows: string[];
}
