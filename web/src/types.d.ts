// The shapes that the library's JSON function takes and gives. Logs are always its tidy ones.

type Mark = 'yes' | 'no' | 'maybe';

interface Answer {
  player: string;
  showed: boolean;
  card?: string;
}

interface GameEvent {
  type: 'hand' | 'reveal' | 'lacks' | 'suggest' | 'accuse';
  player?: string;
  by?: string;
  card?: string;
  cards?: string[];
  refuted_by?: string | null;
  shown?: string;
  responses?: Answer[];
  exempt?: string[];
  correct?: boolean;
  right?: string[];
  note?: string;
}

/** An event while it is being entered. It keeps the fields of every kind. */
interface Draft {
  type: GameEvent['type'];
  who: string;
  cards: string[];
  refuter?: string;
  shown?: string;
  /** The answers are `showers` and `skipped`, and not `refuter` and `shown`. */
  isListed: boolean;
  showers: Answer[];
  skipped: string[];
  exempt: string[];
  correct?: boolean;
  right?: string[];
  note: string;
}

/** What one tab keeps through a reload. */
interface TabMemory {
  hidden: true;
  draft: { moment: string; draft: Draft };
  undo: { stored: string | null; earlier: Log[] };
}

interface Deck {
  name: string;
  categories: { name: string; cards: string[] }[];
}

interface Log {
  edition: string | Deck;
  rules: string;
  players: (string | { name: string; cards: number })[];
  me?: string;
  face_up?: string[];
  undealt?: number;
  events: GameEvent[];
}

interface Start {
  editions: (Deck & { title: string; rules: string })[];
  sample: Log;
}

interface Cell {
  mark: Mark;
  p: number;
  chance: string;
  /** The latest event proved it. */
  fresh: boolean;
}

interface Argument {
  events: number[];
  steps: string[];
  depths: number[];
}

interface Conflict extends Argument {
  at: number;
  text: string;
  slips: { text: string; event: number | null; choices: Choice[] }[];
}

/** One way to mend a slip: another event in the slip's place, or other players. */
interface Choice {
  label: string;
  event?: GameEvent;
  players?: Log['players'];
}

interface Reasons extends Argument {
  /** For an open cell: each holder's cards in a deal each way. */
  deals?: Record<'yes' | 'no', Record<string, string[]> | null>;
}

interface View {
  log: Log;
  file: string;
  entries: string[];
  next: string;
  myCards: string[];
  at: number;
  /** The players, then the envelope, then any piles. */
  holders: { key: string; size: string; most: number }[];
  categories: { name: string; rows: { card: string; cells: Cell[] }[] }[];
  deals: string;
  caveats: string[];
  news: string[];
  envelopes: { cards: string[]; p: number; chance: string }[];
  solved: boolean;
  /** Somebody has accused rightly. */
  over: boolean;
  verdict: string;
  conflict: Conflict | null;
}

interface Advice {
  suggestions: { cards: string[]; reason: string }[];
  accuse: { cards: string[] } | null;
  verdict: string;
  likely: Record<string, number>;
  rivals: { player: string; wins_next_turn: number; text: string }[];
  seen: string[];
}

interface Routes {
  start: Start;
  import: Log;
  view: View;
  why: Reasons;
  advice: Advice;
  show: { card: string; reason: string };
  chart: { at: number; odds: number[] }[];
}

/** Not in every browser yet. It hears Escape, and a phone's back gesture. */
declare const CloseWatcher: undefined | (new () => { onclose: () => void; destroy(): void });
