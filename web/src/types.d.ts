// The page's own types. Those of the library's JSON are generated, in api.d.ts.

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
  /** Whose card a peek was at. */
  target?: string;
  /** A move to a square, which stands until a room is chosen. */
  square?: SpotFile;
  correct?: boolean;
  right?: string[];
  note: string;
}

/** What one tab keeps through a reload. */
interface TabMemory {
  hidden: true;
  draft: { moment: string; draft: Draft };
  undo: { stored: string | null; earlier: LogFile[] };
}

/** Not in every browser yet. It hears Escape, and a phone's back gesture. */
declare const CloseWatcher: undefined | (new () => { onclose: () => void; destroy(): void });
