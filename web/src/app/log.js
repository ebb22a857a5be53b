// Looking things up in a log or a view.

/** @param {PlayerFile} player @returns {SizedPlayer} */
export const sized = (player) => (typeof player === 'string' ? { name: player } : player);

/** @param {LogFile} log */
export const playerNames = (log) => log.players.map((player) => sized(player).name);

/** @param {PageView} view @param {string} key */
export const holderName = (view, key) =>
  view.holders.find((holder) => holder.key === key)?.name ?? key;

/** @param {PageView} view @param {string} name */
export const seatOf = (view, name) => view.form.seats.find((seat) => seat.name === name);

/** @param {PageView} view */
export const allCards = (view) =>
  view.categories.flatMap(({ rows }) => rows.map(({ card }) => card));

/** @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {PageView} view */
export const envelopeColumn = (view) => view.holders.findIndex(({ kind }) => kind === 'envelope');

/** @param {PageView} view */
export const roomsOf = (view) =>
  view.categories.flatMap(({ role, rows }) =>
    role === 'rooms' ? rows.map(({ card }) => card) : [],
  );

/** Whether it shows the whole game, and that is possible. @param {PageView} view */
export const isWholeGame = (view) => !view.conflict && view.at === view.entries.length;

/** @param {Choice[]} options @param {string} name */
export const titleOf = (options, name) =>
  options.find((option) => option.name === name)?.title ?? name;

/** @param {PageView} view @param {string} card @param {string} holder */
export const cellOf = (view, card, holder) =>
  view.categories.flatMap(({ rows }) => rows).find((row) => row.card === card)?.cells[
    view.holders.findIndex(({ key }) => key === holder)
  ];
