// Lets a view be shown again with no change of state, when a worker has sent it something new.

let show = () => {};

/** @param {() => void} listener */
export function onRefresh(listener) {
  show = listener;
}

export const refresh = () => show();
