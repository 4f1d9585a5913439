// `homing.js SEED` makes 50 units chase each other for 10,000 ticks, and prints checksums.
//
// A difference in one bit grows until the units are somewhere else, so every language must agree.

import { Rng } from "sameseed";
import { atan2, checksum, cos, exp, hypot, pow, sin } from "sameseed/math";

const UNITS = 50;
const TICKS = 10_000;

const rng = new Rng(process.argv[2]);

class Unit {
  x = 0;
  y = 0;
  heading = 0;
  score = 0;

  spawn() {
    this.x = rng.uniform(-200, 200);
    this.y = rng.uniform(-200, 200);
  }

  /** @param {Unit} target */
  chase(target) {
    const [dx, dy] = [target.x - this.x, target.y - this.y];
    const distance = hypot(dx, dy);
    this.heading += 0.25 * sin(atan2(dy, dx) - this.heading);
    const speed = pow(distance, 0.25) + exp(-distance / 16);
    this.x += speed * cos(this.heading);
    this.y += speed * sin(this.heading);
    if (distance < 32) {
      this.score += rng.roll("2d6");
      target.spawn();
    }
  }
}

const units = Array.from({ length: UNITS }, () => new Unit());
for (const unit of units) unit.spawn();

let running = 0;
for (let tick = 1; tick <= TICKS; tick++) {
  units.forEach((unit, index) => unit.chase(units[(index + 1) % UNITS]));
  for (const { x, y, heading, score } of units) running = checksum(running, [x, y, heading, score]);
  running = checksum(running, rng.fingerprint());
  if (tick % 1000 === 0) {
    const score = units.reduce((sum, unit) => sum + unit.score, 0);
    console.log(`tick ${tick}: score ${score}, checksum ${running}`);
  }
}
