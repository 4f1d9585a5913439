// `demo raw ENGINE SEED COUNT` prints native outputs.
// `demo relay TOKEN COUNT` continues a saved state, and prints its outputs and then its new token.

import { Rng } from "sameseed";

const [mode, ...args] = process.argv.slice(2);
if (!(mode === "raw" && args.length === 3) && !(mode === "relay" && args.length === 2)) {
  console.error("usage: demo raw ENGINE SEED COUNT | demo relay TOKEN COUNT");
  process.exit(1);
}

const rng = mode === "raw" ? new Rng(args[1], args[0]) : Rng.restore(args[0]);
for (let i = 0; i < Number(args.at(-1)); i++) console.log(`${rng.raw()}`);
if (mode === "relay") console.log(rng.token());
