// The classroom. It is in English only, and all of it is loaded only when it is opened.

import { t } from '../app/messages.js';
import { goTo, watchScreen } from '../app/navigation.js';
import { state, update } from '../app/store.js';
import { randomSeed } from '../play/links.js';
import { oneOf } from '../ui/chips.js';
import { button, mainButton, menu, plainChoices, select } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { takeFocus } from '../ui/focus.js';
import { drawPage, halves } from '../ui/frames.js';
import { askClassroom } from './asking.js';
import { prose, scrolling } from './editor.js';
import { drawExercise } from './exercise.js';
import { drawExperiment } from './experiment.js';
import { keptSheets, workKey, workOn } from './progress.js';
import { homeworkParts, openHandout, openSheetButton, shareHandoutSheet } from './sheets.js';
import { openWorkbench, shareBenchSheet, workbenchParts } from './workbench.js';

/** @type {Course | undefined} */
let loadedCourse;
/** The exercise that is practised. @type {Exercise} */
let practised = { kind: 'table', level: 1 };

/** @param {Query} [query] */
const goToPart = (query = {}) => goTo('learn', { query });

/** @param {Lesson} lesson */
const exercisesOf = ({ parts }) =>
  parts.flatMap((part) => (typeof part === 'object' && 'exercise' in part ? [part.exercise] : []));

/** @param {Lesson} lesson @param {number} index */
function lessonRow(lesson, index) {
  const all = exercisesOf(lesson);
  const done = all.filter((exercise) => workOn(workKey(exercise)).isRight).length;
  const about =
    all.length === 0
      ? 'An experiment to run'
      : `${done} of ${all.length} ${all.length === 1 ? 'exercise' : 'exercises'} done`;
  const isDone = all.length > 0 && done === all.length;
  return h(
    'li',
    {},
    button(
      [
        h('span', {
          class: isDone ? 'badge finished' : 'badge',
          'aria-hidden': true,
          'data-initial': isDone ? '✓' : index + 1,
        }),
        h('span', {}, h('strong', {}, lesson.title), ' ', h('small', {}, about)),
      ],
      () => goToPart({ part: 'lesson', number: String(index + 1) }),
      { class: 'row-text' },
    ),
  );
}

/** @param {Course} course @returns {Parts} */
const contents = (course) => ({
  title: t('home-learn'),
  body: halves(
    [
      h('h2', {}, 'From a first formula to a Clue reasoner'),
      h('ol', { class: 'rows' }, course.lessons.map(lessonRow)),
    ],
    [
      h('h2', {}, 'On your own'),
      menu([
        {
          icon: 'edit',
          label: 'Workbench: try any formula',
          act: () => goToPart({ part: 'workbench' }),
        },
        { icon: 'redo', label: 'Practise with new exercises', act: () => practise({}) },
      ]),
      h('h2', {}, 'From your teacher'),
      menu(
        keptSheets().map(({ id, sheet }) => ({
          icon: 'story',
          label: sheet.title,
          act: () => goToPart({ part: 'homework', id }),
        })),
      ),
      h('div', { class: 'row' }, openSheetButton()),
    ],
  ),
});

/** @param {Course} course @param {LessonPart} part */
function drawLessonPart(course, part) {
  if (part === 'experiment') return drawExperiment(course);
  if ('text' in part) return prose(part.text);
  return 'example' in part
    ? scrolling('An example', h('pre', {}, part.example))
    : drawExercise(part.exercise);
}

/** @param {Course} course @param {number} number From 1. @returns {Parts} */
function lessonParts(course, number) {
  const { title, parts } = course.lessons[number - 1];
  const next = course.lessons[number];
  return {
    title: `${number}. ${title}`,
    body: parts.map((part) => drawLessonPart(course, part)),
    foot: mainButton(
      next
        ? {
            label: `Next: ${next.title}`,
            act: () => goToPart({ part: 'lesson', number: String(number + 1) }),
          }
        : { label: 'Back to the lessons', act: () => goToPart() },
    ),
  };
}

/** @param {Query} changes */
function practise(changes) {
  const query = {
    part: 'practice',
    kind: practised.kind,
    level: String(practised.level),
    seed: randomSeed(),
    ...changes,
  };
  goTo('learn', { query, replaces: state.address.query.part === 'practice' });
}

/** @param {Course} course @param {Query} query @returns {Parts} */
function practiceParts({ kinds, levels }, { seed }) {
  const choices = kinds.flatMap(([name, title]) => (name === 'encode' ? [] : [{ name, title }]));
  const numbers = Array.from({ length: levels }, (_, index) => String(index + 1));
  return {
    title: 'Practice',
    body: [
      select('Which kind of exercise?', choices, practised.kind, (kind) => practise({ kind })),
      oneOf('Which level?', plainChoices(numbers), String(practised.level), (level) =>
        practise({ level }),
      ),
      drawExercise(practised, { seed: Number(seed) >>> 0 }),
    ],
    foot: mainButton({ label: 'Another exercise', act: () => practise({}) }),
  };
}

/** @param {Course} course @param {Query} query @returns {Drawing} */
function classroomScreen(course, query) {
  const { part, id } = query;
  const number = Number(query.number);
  const parts =
    (part === 'lesson' && course.lessons[number - 1] && lessonParts(course, number)) ||
    (part === 'workbench' && workbenchParts()) ||
    (part === 'practice' && practiceParts(course, query)) ||
    (part === 'homework' && homeworkParts(course, id));
  const up = { label: 'All lessons', act: () => goToPart() };
  return {
    main: h(
      'div',
      { class: 'learn', lang: 'en' },
      parts ? drawPage(parts, up) : drawPage(contents(course)),
    ),
    sheets: { share: () => (part === 'homework' ? shareHandoutSheet(id) : shareBenchSheet()) },
  };
}

const styles = new Promise((onload) =>
  document.head.append(
    Object.assign(document.createElement('link'), {
      rel: 'stylesheet',
      href: 'learn/learn.css',
      onload,
      onerror: onload,
    }),
  ),
);
navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage('learn'));

/** @param {Query} query */
export async function openClassroom(query) {
  const isLeft = watchScreen();
  const course = (loadedCourse ??= await askClassroom('course', null));
  await styles;
  if (isLeft()) return;
  if (query.part === 'homework' && query.text) return openHandout(query.text);
  if (query.part === 'workbench') openWorkbench(query);
  if (query.part === 'practice')
    practised = { kind: /** @type {ExerciseKind} */ (query.kind), level: Number(query.level) };
  update({ classroom: () => classroomScreen(course, query) });
  takeFocus();
}
