// Shapes on a square of 100 units. A part names its colours by role, and `picture` fills them in.

export const COAT = "$0";
export const PALE = "$1";
export const DARK = "$2";
export const TRIM = "$3";
export const INK = "#241a2e";
export const WHITE = "#fffaf0";
export const GOLD = "#ffc94d";
export const WOOD = "#a9713f";
export const STEEL = "#c9d4e2";
export const LEAF = "#6cc24f";
export const PINK = "#ff9fae";
export const RED = "#ee5145";
export const ICE = "#b5ecff";

export const shape = (d: string, fill: string = COAT): string => `<path d="${d}Z" fill="${fill}"/>`;
export const oval = (x: number, y: number, rx: number, ry: number = rx, fill: string = COAT): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
/** Without an outline. */
export const flat = (art: string): string => `<g stroke="none">${art}</g>`;
export const dot = (x: number, y: number, r: number, fill: string = INK): string => flat(oval(x, y, r, r, fill));
export const patch = (d: string, fill: string = PALE): string => flat(shape(d, fill));
export const line = (d: string, colour: string = INK, width: number = 2.2): string =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
export const limb = (d: string, width: number, colour: string = COAT): string =>
  line(d, INK, width + 5.5) + line(d, colour, width);
/** With its mirror image. */
export const pair = (art: string): string => `${art}<g transform="matrix(-1 0 0 1 100 0)">${art}</g>`;
/** Scales about the square's middle, and moves that to x, y. */
export const place = (art: string, x: number, y: number, scale: number = 1, turn: number = 0): string =>
  `<g transform="translate(${x} ${y})rotate(${turn})scale(${scale})translate(-50 -50)">${art}</g>`;

export const eye = (x: number, y: number, r: number = 3.8): string =>
  dot(x, y, r + 1.2, WHITE) + dot(x, y, r) + dot(x + r / 3, y - r / 3, r / 2.8, WHITE);

export const MOODS = ["glad", "fierce", "eager", "sly", "cyclops"] as const;
export type Mood = (typeof MOODS)[number];

export function eyes(y: number, mood: Mood, apart: number = 10): string {
  if (mood === "cyclops") return oval(50, y - 2, 9, 9, WHITE) + eye(50, y - 2, 5);
  const x = 50 - apart;
  const brow = { fierce: `M${x - 5} ${y - 7}l10 4`, sly: `M${x - 5} ${y - 4}h10`, glad: "", eager: "" }[mood];
  return eye(x, y) + eye(100 - x, y) + (brow && pair(line(brow, INK, 2.8)));
}

export function face(y: number, mood: Mood): string {
  const grin = shape(`M44 ${y + 7}h12q-1 8-6 8t-6-8`, RED);
  const fangs = pair(patch(`M43 ${y + 9}h5l-2.5 6`, WHITE)) + line(`M42 ${y + 9}h16`);
  const mouth = mood === "eager" ? grin : mood === "fierce" ? fangs : line(`M45 ${y + 9}q5 5 10 0`);
  return pair(dot(34, y + 7, 3.2, "#ff7d8c99")) + eyes(y, mood) + mouth;
}

export function picture(art: string, colours: readonly string[]): string {
  // The figure is drawn twice: the wide stroke beneath shows only around its edge.
  const figure = place(art, 50, 50, 0.94).replace(/\$(\d)/g, (_, role: string) => colours[Number(role)] ?? INK);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 100 100" stroke="${INK}" stroke-linejoin="round" stroke-linecap="round"><g stroke-width="7"><g id="f">${figure}</g></g><use href="#f" stroke-width="2.4"/></svg>`;
}

/** Brackets are escaped too, so that the URL is safe in CSS without quotes. */
export const pictureUrl = (svg: string): string =>
  `data:image/svg+xml,${encodeURIComponent(svg).replaceAll("(", "%28").replaceAll(")", "%29")}`;

/** A null mood leaves a thing without a face, as a spell is. Animals always have one. */
export type Figure = (mood: Mood | null) => string;
