// The experiment with three detectives: its settings, and its charts.

import { answerFor } from '../app/answers.js';
import { update } from '../app/store.js';
import { oneOf } from '../ui/chips.js';
import { button, meters, plainChoices, select } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { askClassroom, whenWorkedOut } from './asking.js';

const EXAMPLE_COUNTS = ['1', '3', '10', '30', '100', '300'];
/** @type {Record<string, string>} */
const ABOUT_RIVALS = {
  focused: 'asks sharp questions',
  logic: 'asks about any card that it suspects',
  notepad: 'asks about cards that it has not seen',
  bluffer: 'sometimes names its own cards',
  person: 'plays as people do',
  random: 'names any cards',
};
/** The chart's size, and its margins for the figures. */
const [WIDTH, HEIGHT, LEFT, BOTTOM, TOP] = [320, 170, 36, 32, 8];

/** @type {Experiment} */
let settings = { teachers: 'focused', examples: 100, strangers: 'bluffer', games: 40, seed: 0 };
/** @type {Experiment | undefined} */
let running;

/** @param {DetectivesTest} test */
function roundsChart({ games, detectives }) {
  const rounds = detectives[0].right_by_round.length;
  const x = (/** @type {number} */ round) => LEFT + ((WIDTH - LEFT - TOP) * round) / rounds;
  const y = (/** @type {number} */ share) => TOP + (HEIGHT - BOTTOM - TOP) * (1 - share);
  const curve = (/** @type {DetectiveResult} */ { name, right_by_round: counts }) =>
    h('polyline', {
      class: name.toLowerCase(),
      points: [0, ...counts].map((count, round) => `${x(round)},${y(count / games)}`).join(' '),
    });
  return h(
    'svg',
    {
      class: 'rounds',
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: 'img',
      'aria-label': 'How many games each has solved, round by round',
    },
    [0, 0.5, 1].map((share) => [
      h('path', { d: `M${LEFT} ${y(share)}H${WIDTH - TOP}` }),
      h('text', { x: LEFT / 2, y: y(share) + 4 }, `${100 * share}%`),
    ]),
    Array.from({ length: rounds / 3 + 1 }, (_, step) =>
      h('text', { x: x(3 * step), y: HEIGHT - 18 }, String(3 * step)),
    ),
    h('text', { x: WIDTH / 2, y: HEIGHT - 3 }, 'rounds played'),
    detectives.map(curve),
  );
}

/** @param {DetectivesTest} test */
const drawTest = (test) => [
  h('h3', {}, `${test.games} games against ${test.rivals}`),
  h('p', {}, 'In how many games is each detective sure, and right?'),
  roundsChart(test),
  h(
    'ul',
    { class: 'detectives' },
    test.detectives.map(({ name, mean_rounds: mean }) =>
      h(
        'li',
        { class: name.toLowerCase() },
        h('b', {}, name),
        mean === null ? ' is never sure.' : ` is sure after ${mean.toFixed(1)} rounds on average.`,
      ),
    ),
  ),
  h('p', {}, 'How often is each sure, and wrong?'),
  meters(
    test.detectives.map(({ name, sure_and_wrong: count }) => ({
      label: name,
      chance: `${count} of ${test.games}`,
      p: count / test.games,
    })),
    'guess',
  ),
];

/** @param {ExperimentResult} result */
const drawResult = ({ rules, tests }) => [
  h('h3', {}, 'The rules that the learner tried'),
  h(
    'ul',
    { class: 'rules' },
    rules.map(({ rule, fate, fell_in_example: fell }) =>
      h('li', {}, h(fell ? 's' : 'b', {}, rule), ' ', h('small', {}, fate)),
    ),
  ),
  tests.map(drawTest),
];

/** @param {Course} course */
export function drawExperiment(course) {
  const rivals = course.rivals.map((name) => ({ name, title: `${name}: ${ABOUT_RIVALS[name]}` }));
  /** @param {Partial<Experiment>} changes */
  const change = (changes) => {
    settings = { ...settings, ...changes };
    update();
  };
  const run = () => {
    change({ seed: settings.seed + 1 });
    running = settings;
  };
  const request = running;
  return h(
    'section',
    { class: 'exercise' },
    h('h2', {}, 'Three detectives'),
    select('Whom does the learner watch first?', rivals, settings.teachers, (teachers) =>
      change({ teachers }),
    ),
    oneOf(
      'For how many example games?',
      plainChoices(EXAMPLE_COUNTS),
      String(settings.examples),
      (count) => change({ examples: Number(count) }),
    ),
    select(
      'Whom else are the detectives tested against?',
      rivals,
      settings.strangers,
      (strangers) => change({ strangers }),
    ),
    h('div', { class: 'row' }, button('Run the experiment', run, { class: 'check' })),
    request &&
      whenWorkedOut(
        answerFor(request, 'run', () => askClassroom('experiment', request)),
        drawResult,
      ),
  );
}
