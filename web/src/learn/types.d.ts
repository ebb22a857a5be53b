// What the classroom stores, and passes around.

/** A student's work on one exercise. */
interface Work {
  answer?: string;
  /** This very answer was checked. */
  isRight?: boolean;
}

interface KeptSheet {
  /** The sheet without its solutions. */
  text: string;
  title: string;
  student: string;
}

interface Answering {
  posed: Posed;
  key: string;
  answer: string;
  write: (answer: string) => unknown;
}
