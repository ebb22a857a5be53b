// What screens are made of.

interface Shape {
  tag: string;
  attributes: Attributes;
  children: Child[];
}

type Child = Shape | string | false | null | undefined | Child[];
type Attributes = Record<string, string | number | boolean | undefined | ((event: any) => unknown)>;

/** Without `act`, it is not allowed now. */
interface Move {
  label: string;
  act: (() => unknown) | false | null | undefined;
}

interface MenuItem {
  icon: string;
  label: string;
  act: () => unknown;
}

interface Choice {
  name: string;
  title: string;
  about?: string | null;
}

/** Of a page or a sheet. The head and the foot stay, while the body scrolls. */
interface Parts {
  title: string;
  head?: Child;
  body: Child;
  foot?: Child;
  isTall?: boolean;
}

/** A screen, and the sheets that its address can name. */
interface Drawing {
  main: Child;
  sheets: Record<string, (query: Query) => Parts | null | false>;
}

/** How a card is drawn. */
interface Look {
  kind: 'suspects' | 'rooms' | 'things';
  art: string | null;
  colour: string;
}

interface Point {
  x: number;
  y: number;
}

/** Its floor, walls and doors are paths. */
interface RoomShape {
  name: string;
  label?: string;
  centre: Point;
  width: number;
  floor: string;
  walls: string;
  doors: string;
}

interface Floor {
  width: number;
  height: number;
  corridor: string;
  lanes: string;
  rooms: RoomShape[];
}
