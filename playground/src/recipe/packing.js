// A recipe as it is kept in the address: deflated, and then in base64url.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** The library's limit. It also keeps a short link from filling the memory. */
const MOST_BYTES = 2 ** 20;

/** @param {string} text */
export const pack = (text) =>
  btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** @param {string} packed */
export function unpack(packed) {
  let bytes;
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    bytes = inflateSync(strToU8(binary, true), { out: new Uint8Array(MOST_BYTES + 1) });
  } catch {
    throw new RangeError(
      "The recipe in this link is cut short or damaged. Copy the whole link again, or choose a recipe from the gallery.",
    );
  }
  if (bytes.length > MOST_BYTES) {
    throw new RangeError(`This recipe is too long. The limit is ${MOST_BYTES} bytes.`);
  }
  // The editor has only this end of line, and must count characters as the sliders do.
  return strFromU8(bytes).replace(/\r\n?/g, "\n");
}
