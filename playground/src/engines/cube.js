// A unit cube of points, turned about one axis and seen without perspective.

/** RANDU's triples lie on the planes 9x - 6y + z = k. */
const NORMAL = [9, -6, 1];

/** How far the viewer looks down, in radians. */
const TILT = 0.35;

/** The turn at which the line of sight, (sin turn, cos turn, -tan TILT), runs along the planes. */
export const EDGE_ON = (() => {
  const [a, b, c] = NORMAL;
  return ((Math.atan2(-b, a) + Math.asin((c * Math.tan(TILT)) / Math.hypot(a, b))) * 180) / Math.PI;
})();

/**
 * Where a point falls on a square picture of side 1.
 * @param {number} degrees
 * @returns {(x: number, y: number, z: number) => [across: number, down: number]}
 */
function projection(degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [level, rise] = [Math.cos(TILT), Math.sin(TILT)];
  return (x, y, z) => {
    const across = (x - 0.5) * cos - (y - 0.5) * sin;
    const depth = (x - 0.5) * sin + (y - 0.5) * cos;
    return [0.5 + 0.64 * across, 0.5 - 0.64 * ((z - 0.5) * level + depth * rise)];
  };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Float64Array} outputs
 * @param {number} degrees
 * @param {number} dot The side of a point, in pixels.
 */
export function drawCube(pen, outputs, degrees, dot) {
  const side = pen.canvas.width;
  const project = projection(degrees);
  pen.clearRect(0, 0, side, side);
  pen.beginPath();
  for (let corner = 0; corner < 8; corner++) {
    for (const axis of [1, 2, 4].filter((axis) => !(corner & axis))) {
      const [from, to] = [corner, corner | axis].map((at) =>
        project(at & 1, (at >> 1) & 1, at >> 2),
      );
      pen.moveTo(from[0] * side, from[1] * side);
      pen.lineTo(to[0] * side, to[1] * side);
    }
  }
  pen.stroke();
  for (let i = 0; i + 2 < outputs.length; i++) {
    const [across, down] = project(outputs[i], outputs[i + 1], outputs[i + 2]);
    pen.fillRect(across * side - dot / 2, down * side - dot / 2, dot, dot);
  }
}
