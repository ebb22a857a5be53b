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
