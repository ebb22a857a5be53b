// Names for the grid's narrow columns.

/**
 * Each holder's heading in at most `letters` letters. If two would read the same, the whole names
 * are turned upright instead.
 * @param {PageHolder[]} holders @param {number} letters
 */
export function headings(holders, letters) {
  const whole = holders.map(({ name }) => name);
  const cut = holders.map(({ kind, name, short }) => {
    if ([...name].length <= letters) return name;
    return kind === 'player' ? [...short].slice(0, letters).join('') : short;
  });
  const isUpright = new Set(cut.map((name) => name.toLowerCase())).size < holders.length;
  return { names: isUpright ? whole : cut, isUpright };
}
