// The mark of each scatter.

/** The colours start as those of `sameseed image`. With 5 shapes, 35 scatters all differ. */
const COLORS = ["#1c4a2c", "#c83028", "#facc3c", "#7c48be", "#141414", "#1f8fe0", "#f472b6"];

/** The corners of each shape, around a circle. `dent` pulls every second one in. */
const SHAPES = [
  { corners: 3, turn: 0, reach: 1.2, dent: 1 },
  { corners: 4, turn: 0.5, reach: 1.2, dent: 1 },
  { corners: 10, turn: 0, reach: 1.5, dent: 0.5 },
  { corners: 4, turn: 0, reach: 1.25, dent: 1 },
  { corners: 16, turn: 0, reach: 1, dent: 1 },
];

/** Sizes are from the middle of a mark to its side, in CSS pixels. */
export const LARGEST_MARK = 5;
const SMALLEST_MARK = 0.6;
const SMALLEST_WITH_RIM = 3.5;

/** @param {number} spacing The scatter's radius in CSS pixels. Marks of this size do not touch. */
export const markSize = (spacing) => Math.max(SMALLEST_MARK, Math.min(LARGEST_MARK, 0.4 * spacing));

/**
 * @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} pen
 * @param {number} index The scatter's place among those of its recipe.
 * @param {number[][]} pixels Where the marks go on the canvas.
 * @param {{ size: number, density: number, hasRim?: boolean }} look
 */
export function drawMarks(
  pen,
  index,
  pixels,
  { size, density, hasRim = size >= SMALLEST_WITH_RIM },
) {
  const { corners, turn, reach, dent } = SHAPES[index % SHAPES.length];
  const outline = Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * (corner + turn)) / corners;
    const distance = size * density * reach * (corner % 2 ? dent : 1);
    return [distance * Math.sin(angle), -distance * Math.cos(angle)];
  });
  const fillStyle = COLORS[index % COLORS.length];
  Object.assign(pen, {
    fillStyle,
    strokeStyle: "#fffc",
    lineWidth: Math.min(2, 0.6 * size) * density,
    lineJoin: "round",
  });
  for (const [x, y] of pixels) {
    pen.beginPath();
    for (const [right, down] of outline) pen.lineTo(x + right, y + down);
    pen.closePath();
    if (hasRim) pen.stroke();
    pen.fill();
  }
}
