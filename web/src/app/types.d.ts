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
  play: Playing | null;
  puzzle: Solving | null;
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
}

interface Playing {
  id: string;
  record: Play;
  table: PlayTable;
  /** Ahead of the table's, while a turn plays out. */
  pawns: PlayPawn[];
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
  /** The bots' last move got no answer. */
  isStalled?: boolean;
  wake?: () => void;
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
