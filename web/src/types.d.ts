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
  slips: { text: string; event: number | null; log: Log | null }[];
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
  verdict: string;
  conflict: Conflict | null;
}

interface Advice {
  suggestions: { cards: string[]; reason: string }[];
  accuse: { cards: string[] } | null;
  verdict: string;
  likely: Record<string, number>;
  rivals: { player: string; wins_next_turn: number; text: string }[];
  seen: { player: string; cards: string[] }[];
}

interface Routes {
  start: Start;
  import: Log;
  view: View;
  why: Argument;
  advice: Advice;
  show: { card: string; reason: string };
  chart: { at: number; odds: number[] }[];
}
