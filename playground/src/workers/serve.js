// The worker's side of a pool.

/**
 * Answers each message with the result of the task that it names.
 * @param {Record<string, (...args: any[]) => object>} tasks
 */
export function serve(tasks) {
  addEventListener("message", ({ data: { task, args } }) => {
    const result = tasks[task](...args);
    const transfer = Object.values(result).filter((part) => part instanceof ImageBitmap);
    postMessage(result, { transfer });
  });
  postMessage("ready");
}
