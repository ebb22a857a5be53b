// A parse tree or a proof, drawn as boxes and lines.

import { h } from '../ui/dom.js';
import { scrolling } from './editor.js';

/** In pixels. The letters all have one width. */
const LETTER = 7.9;
const BOX_HEIGHT = 26;
const ROW_HEIGHT = 54;
const GAP = 10;

/**
 * Each box goes one row from the boxes that it is made from, and between them where there is room.
 * @param {GraphBox[]} boxes @param {boolean} isTree A tree hangs from its last box.
 */
export function laidOut(boxes, isTree) {
  const placed = boxes.map(({ label }) => ({ x: 0, row: 0, width: 16 + LETTER * label.length }));
  const order = boxes.map((_, index) => index).reverse();
  // A box stands just before its first use, so that lines stay short.
  for (const index of order)
    for (const part of boxes[index].from)
      placed[part].row = Math.max(placed[part].row, placed[index].row + 1);
  /** @type {number[]} */
  const ends = [];
  const done = new Set();
  /** @param {number} index @param {number} left @returns {number} Where the next may start. */
  const place = (index, left) => {
    const box = placed[index];
    if (done.has(index)) return left;
    done.add(index);
    const parts = boxes[index].from;
    const right = parts.reduce((start, part) => place(part, start), left);
    const middle = parts.reduce((sum, part) => sum + placed[part].x / parts.length, 0);
    box.x = Math.max(middle, Math.max(isTree ? left : 0, ends[box.row] ?? 0) + box.width / 2);
    ends[box.row] = box.x + box.width / 2 + GAP;
    return Math.max(right, ends[box.row]);
  };
  order.reduce((left, index) => place(index, left), 0);
  const rows = ends.length;
  return {
    width: Math.max(...ends) - GAP,
    height: (rows - 1) * ROW_HEIGHT + BOX_HEIGHT,
    placed: placed.map((box) => ({
      ...box,
      y: (isTree ? box.row : rows - 1 - box.row) * ROW_HEIGHT + BOX_HEIGHT / 2,
    })),
  };
}

/** @param {string} title @param {GraphBox[]} boxes @param {boolean} isTree */
export function drawGraph(title, boxes, isTree) {
  const { width, height, placed } = laidOut(boxes, isTree);
  const lines = boxes.flatMap(({ from }, index) =>
    from.map(
      (part) => `M${placed[part].x} ${placed[part].y}L${placed[index].x} ${placed[index].y}`,
    ),
  );
  const drawBox = (/** @type {GraphBox} */ { label, from }, /** @type {number} */ index) => {
    const { x, y, width: size } = placed[index];
    return h(
      'g',
      { class: from.length === 0 && 'leaf' },
      h('rect', { x: x - size / 2, y: y - BOX_HEIGHT / 2, width: size, height: BOX_HEIGHT, rx: 6 }),
      h('text', { x, y: y + 4 }, label),
    );
  };
  const size = {
    width: width + 4,
    height: height + 4,
    viewBox: `-2 -2 ${width + 4} ${height + 4}`,
  };
  return scrolling(
    title,
    h(
      'svg',
      { class: 'graph', role: 'img', 'aria-label': title, ...size },
      h('path', { d: lines.join('') }),
      boxes.map(drawBox),
    ),
  );
}
