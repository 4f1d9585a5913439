// Runs jobs on workers, so that slow work never freezes the page.

import { refresh } from "../refresh.js";

/**
 * @typedef {object} Job
 * @property {string} key Jobs with the same key have the same result.
 * @property {string} task
 * @property {unknown[]} args
 * @property {(result: any) => void} done
 *
 * @typedef {{ worker: Worker, isReady: boolean, job?: Job, stopTimer?: number }} Member
 */

/** A job that is no longer wanted may run this much longer, since a new worker is slow to start. */
const PATIENCE_MS = 500;

export class Pool {
  #start;
  #size;
  /** @type {Member[]} */
  #members = [];
  /** @type {Job[]} */
  #wanted = [];
  #failure = "";

  /**
   * @param {() => Worker} start Its script calls `serve`.
   * @param {number} size
   */
  constructor(start, size) {
    this.#start = start;
    this.#size = size;
  }

  /**
   * Runs these jobs, from first to last, in place of any that were wanted before.
   * @param {Job[]} jobs
   */
  want(jobs) {
    this.#wanted = jobs;
    this.#handOut();
  }

  /** Throws a RangeError if a worker has failed. */
  check() {
    if (this.#failure) throw new RangeError(this.#failure);
  }

  #handOut() {
    if (this.#failure) return;
    while (this.#members.length < Math.min(this.#size, this.#wanted.length)) this.#add();
    const running = new Set(this.#members.map(({ job }) => job?.key));
    const waiting = this.#wanted.filter(({ key }) => !running.has(key));
    for (const member of this.#members) {
      if (member.isReady && !member.job) {
        member.job = waiting.shift();
        if (member.job) member.worker.postMessage({ task: member.job.task, args: member.job.args });
      }
      if (member.job && !this.#wanted.some(({ key }) => key === member.job?.key)) {
        member.stopTimer ??= window.setTimeout(() => this.#stop(member), PATIENCE_MS);
      } else {
        clearTimeout(member.stopTimer);
        member.stopTimer = undefined;
      }
    }
  }

  #add() {
    /** @type {Member} */
    const member = { worker: this.#start(), isReady: false };
    this.#members.push(member);
    member.worker.onmessage = ({ data }) => {
      const { job } = member;
      [member.isReady, member.job] = [true, undefined];
      this.#wanted = this.#wanted.filter(({ key }) => key !== job?.key);
      job?.done(data);
      this.#handOut();
    };
    member.worker.onerror = ({ message }) => {
      const cause = message || "its script did not load";
      this.#failure = `The map stopped (${cause}). Check the connection, and reload the page.`;
      refresh();
    };
  }

  /** @param {Member} member WebAssembly cannot be interrupted in any other way. */
  #stop(member) {
    member.worker.onmessage = null;
    member.worker.terminate();
    this.#members = this.#members.filter((other) => other !== member);
    this.#handOut();
  }
}
