// Asks one worker questions whose arguments keep changing, and keeps the latest answer to each.

import { Pool } from "./pool.js";

/**
 * @template {Record<string, (...args: any[]) => object>} Tasks
 */
export class Questions {
  #pool;
  #onAnswer;
  /** @type {Map<string, { key: string, args: unknown[] }>} */
  #asked = new Map();
  /** @type {Map<string, { key: string, result: any }>} */
  #answered = new Map();

  /**
   * @param {() => Worker} start
   * @param {(task: keyof Tasks) => void} onAnswer
   */
  constructor(start, onAnswer) {
    this.#pool = new Pool(start, 1);
    this.#onAnswer = onAnswer;
  }

  /**
   * Returns at once, with the latest result of this task. That may be for earlier arguments.
   * @template {keyof Tasks & string} Task
   * @param {Task} task
   * @param {Parameters<Tasks[Task]>} args
   * @returns {{ result?: ReturnType<Tasks[Task]>, isCurrent: boolean }}
   */
  ask(task, ...args) {
    const key = JSON.stringify([task, args]);
    this.#asked.set(task, { key, args });
    this.#wantAnswers();
    const answer = this.#answered.get(task);
    return { result: answer?.result, isCurrent: answer?.key === key };
  }

  /** Throws a RangeError if the worker has failed. */
  check() {
    this.#pool.check();
  }

  #wantAnswers() {
    const open = [...this.#asked].filter(
      ([task, { key }]) => this.#answered.get(task)?.key !== key,
    );
    this.#pool.want(
      open.map(([task, { key, args }]) => ({
        key,
        task,
        args,
        done: (result) => {
          this.#answered.set(task, { key, result });
          this.#wantAnswers();
          this.#onAnswer(task);
        },
      })),
    );
  }
}
