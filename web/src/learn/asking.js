// The classroom's one function, over HTTP or in a worker of its own. Its work can be stopped.

import { whenAnswered } from '../app/answers.js';
import { NoAnswer, Refusal, inWorker } from '../app/backend.js';
import { t } from '../app/messages.js';
import { IS_STATIC } from '../config.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/** @type {ReturnType<typeof inWorker> | undefined} */
let worker;
let stopping = new AbortController();

/** A refusal, with the place of the fault in the text. */
export class PlacedRefusal extends Refusal {
  /** @param {{error: string, line?: number | null, column?: number | null}} refusal */
  constructor({ error, line, column }) {
    super(error);
    this.place = line ? { line, column: column ?? 1 } : undefined;
  }
}

/** @param {Uint8Array<ArrayBuffer>} body @param {AbortSignal} signal */
async function transport(body, signal) {
  if (IS_STATIC) return (worker ??= inWorker('learn/classroom.wasm', signal))('', body);
  const response = await fetch('api/learn', { method: 'POST', body, signal });
  return response.text();
}

/**
 * @template {keyof LearnAnswers} Name
 * @param {Name} name @param {Extract<LearnRequest, Record<Name, unknown>>[Name]} request
 * @returns {Promise<LearnAnswers[Name]>}
 */
export async function askClassroom(name, request) {
  const { signal } = stopping;
  const body = new TextEncoder().encode(JSON.stringify({ [name]: request }));
  const answer = await transport(body, signal)
    .then(JSON.parse)
    .catch(() => {
      throw new NoAnswer(signal.aborted ? 'The work was stopped.' : t('app-server-gone'));
    });
  if (answer.error) throw new PlacedRefusal(answer);
  return answer;
}

/** Ends all that is being worked out. */
export function stopWork() {
  stopping.abort();
  stopping = new AbortController();
  worker = undefined;
}

/** As `whenAnswered`, for work that may take long. @template T @param {Answer<T>} answer @param {(value: T) => Child} draw */
export function whenWorkedOut(answer, draw) {
  const { value, error } = answer;
  if (error instanceof Refusal)
    return h('pre', { class: 'feedback wrong', role: 'alert' }, error.message);
  if (value !== undefined || error) return whenAnswered(answer, draw);
  return h('div', { class: 'working pending' }, t('app-working'), button('Stop', stopWork));
}
