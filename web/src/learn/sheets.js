// A teacher's sheet: opening it from a file or a link, doing it, and handing it in.

import { answerFor } from '../app/answers.js';
import { goTo, openSheet } from '../app/navigation.js';
import { attempt, notify } from '../app/notices.js';
import { state, update } from '../app/store.js';
import { download, readText } from '../keeping/files.js';
import * as storage from '../keeping/storage.js';
import { linkToShare } from '../play/links.js';
import { button, field, icon, mainButton, remark } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { askClassroom, whenWorkedOut } from './asking.js';
import { drawExercise } from './exercise.js';
import { digest, forgetSheet, keepSheet, keptSheet, workKey, workOn } from './progress.js';

/** The name that is being typed. */
let typedName = '';

/** Only the handout is kept, so a teacher's solutions never get into a link. @param {string} text */
export async function openHandout(text) {
  const { handout, title } = await askClassroom('sheet', { text, student: '', answers: [] });
  const id = digest(handout);
  keepSheet(id, { student: '', ...keptSheet(id), text: handout, title });
  goTo('learn', { query: { part: 'homework', id }, replaces: 'text' in state.address.query });
}

export const openSheetButton = () =>
  h(
    'label',
    { class: 'button' },
    icon('open'),
    'Open a sheet',
    h('input', {
      type: 'file',
      class: 'unseen',
      onchange: ({ target }) => {
        const [file] = target.files;
        target.value = '';
        if (file) attempt(async () => openHandout(await readText(file)));
      },
    }),
  );

/** @param {string} id @param {KeptSheet} sheet @returns {Parts} */
function namePage(id, sheet) {
  const start = () => keepSheet(id, { ...sheet, student: typedName.trim() });
  const type = (/** @type {string} */ name) => {
    typedName = name;
    update();
  };
  return {
    title: sheet.title,
    body: [
      field('What is your name?', typedName, type),
      remark(
        'Write it as your teacher knows it. Some exercises are made from your name, so they are yours alone.',
      ),
      button('I am the teacher: give me a link for my students', () => openSheet('share'), {
        class: 'file',
      }),
    ],
    foot: mainButton({ label: 'Start the sheet', act: typedName.trim() !== '' && start }),
  };
}

/** @param {Course} course @param {string} id @returns {Parts} */
export function homeworkParts(course, id) {
  const sheet = keptSheet(id);
  if (!sheet)
    return {
      title: 'A sheet',
      body: h('p', {}, 'That sheet is not kept in this browser. Open its link or its file again.'),
    };
  if (!sheet.student) return namePage(id, sheet);
  const { text, student, title } = sheet;
  const opened = answerFor(course, [id, student], () =>
    askClassroom('sheet', { text, student, answers: [] }),
  );
  const exercises = opened.value?.exercises;
  const ownerOf = (/** @type {number} */ index) => `${title}\n${student}\n${index}`;
  const handIn = async () => {
    const answers =
      exercises?.map((exercise, index) => workOn(workKey(exercise, ownerOf(index))).answer ?? '') ??
      [];
    const { submission } = await askClassroom('sheet', { text, student, answers });
    download(submission, `${student} - ${title}.json`);
    notify('done', 'Your answers are downloaded. Give that file to your teacher.');
  };
  return {
    title,
    body: [
      h(
        'p',
        {},
        `These are the exercises of ${student}. `,
        button('That is not me', () => keepSheet(id, { ...sheet, student: '' }), { class: 'file' }),
      ),
      whenWorkedOut(opened, (all) =>
        all.exercises.map((exercise, index) =>
          drawExercise(exercise, {
            owner: ownerOf(index),
            heading: `${index + 1}. `,
            points: exercise.points ?? 1,
          }),
        ),
      ),
      button(
        'Take this sheet off my list',
        () => (forgetSheet(id), goTo('learn', { replaces: true })),
      ),
    ],
    foot: mainButton({ label: 'Download my answers', act: exercises && (() => attempt(handIn)) }),
  };
}

/** @param {string} id @returns {Parts} */
export function shareHandoutSheet(id) {
  const text = JSON.stringify(storage.parseJson(keptSheet(id)?.text ?? null));
  return {
    title: 'A link for students',
    body: linkToShare(
      `learn?${new URLSearchParams({ part: 'homework', text })}`,
      'The link holds the whole sheet, without its solutions.',
    ),
  };
}
