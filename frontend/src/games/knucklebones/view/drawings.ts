import type { Rung } from "../play/computer/ladder";

/** A shape in one colour. With a width, it is a line. */
export type Stroke = readonly [colour: string, path: string, width?: number];

/** A portrait on a 64-unit circle, with x = 0 down the nose. */
export interface Drawing {
  readonly ground: string;
  /** The right half, from back to front. It is mirrored for the left. */
  readonly half: readonly Stroke[];
  /** The right eye's place and size. A lid in the given colour half closes it, and shut it is a `line`. */
  readonly eye: { x: number; y: number; r: number; iris: string; lid?: string; line?: string };
  /** How far down the mouth is. A beak needs none. */
  readonly mouth?: number;
  /** Whatever is worn on top, unmirrored. */
  readonly extras?: readonly Stroke[];
}

export const INK = "#2a1a12";

const dot = (colour: string, x: number, y: number, size: number): Stroke => [
  colour,
  `M${x} ${y}h0`,
  size,
];

export const DRAWINGS: Record<Rung, Drawing> = {
  // A mouse in a scarf.
  novice: {
    ground: "#79b8b0",
    half: [
      dot("#a3958c", 16, 19, 22),
      dot("#f2b3ab", 16.5, 19, 14),
      ["#3f7d4e", "M0 50q16 0 21 16H0"],
      ["#e0644f", "M0 55q9 0 13-5", 7],
      ["#c4b8ae", "M0 17q16 0 18 19q0 10-11 15q-4 3-7 3"],
      ["#efe6dc", "M0 36q10 3 9 11q-3 7-9 7"],
      dot("#f2b3ab", 13, 42, 6),
      ["#d9737a", "M0 39q5 0 0 4.5"],
      ["#fff", "M9 43l14-2M9 46l13 3", 0.7],
    ],
    eye: { x: 7.5, y: 33, r: 4.6, iris: "#fff" },
    mouth: 46,
    extras: [["#c4b8ae", "M-3 18q-1-5 2-7q0 4 2 5q1-3 4-3q-2 3-1 6"]],
  },
  // A raccoon in a flat cap.
  apprentice: {
    ground: "#e6b655",
    half: [
      ["#5d5a5e", "M9 19l12-9q5 9-1 19"],
      ["#efe6dc", "M15 19l5-4q2 5-1 9"],
      ["#39618f", "M0 51q18 0 23 15H0"],
      ["#efe6dc", "M0 59l8-8 3 4-6 7"],
      ["#8d8a8f", "M0 17q18 0 20 17l5 7q-9 13-25 14"],
      ["#efe6dc", "M0 33q7-10 16-4l7 12q-9 12-23 14"],
      ["#39353b", "M2 35q4-8 12-3l7 9q-9 4-14-1"],
      [INK, "M0 40q7 0 0 5"],
    ],
    eye: { x: 9, y: 35, r: 3.7, iris: "#fff", line: "#fff" },
    mouth: 47.5,
    extras: [
      ["#a8452f", "M-17 23q-4-13 14-14q20-1 21 11"],
      ["#7a2e1f", "M-17 23q17-9 37-3q6 4-2 5q-17-3-35-2"],
      dot("#7a2e1f", -1, 9, 3.5),
    ],
  },
  // A fox in a bow tie.
  player: {
    ground: "#2f6f68",
    half: [
      ["#d96a2b", "M5 19l15-14q6 12 0 25"],
      ["#4a2418", "M12 19l7-8q3 7 0 13"],
      ["#33263a", "M0 50q18 0 23 16H0"],
      ["#fff6e6", "M0 50h8l-3 16H0"],
      ["#e8803a", "M0 16q16 0 20 15l6 9q-12 9-26 15"],
      ["#fff6e6", "M0 45q4-1 6-6q8-4 20 1q-12 10-26 15"],
      [INK, "M0 42q6.5 0 0 4.5"],
      ["#7d3413", "M5 27.5l8-2", 1.6],
      ["#d23b3b", "M0 59l8-4v8"],
      dot("#a12626", 0, 59, 4),
    ],
    eye: { x: 9, y: 33, r: 4, iris: "#ffe9a6", lid: "#c75f22" },
    mouth: 48,
  },
  // A cat with a monocle.
  expert: {
    ground: "#9a6aa0",
    half: [
      ["#566178", "M5 19l14-11q4 10 1 22"],
      ["#e5a7ad", "M11 19l7-6q2 6 0 11"],
      ["#22202b", "M0 50q19 0 24 16H0"],
      ["#fff6e6", "M0 58l10-8 2 5-7 11H0"],
      ["#6b7790", "M0 16q19 0 20 18l3 4-3 1 2 4q-7 11-22 11"],
      ["#4a5469", "M0 17v8M5 18l-1 5", 2],
      ["#f3efe8", "M0 35q3 5 9 7q3 11-9 12"],
      ["#d9737a", "M0 40q5.5 0 0 4"],
      ["#fff", "M8 44q9-3 17 1M8 47q8-1 14 4", 0.7],
    ],
    eye: { x: 9, y: 33, r: 4.3, iris: "#c5e37d", lid: "#4a5469" },
    mouth: 46.5,
    extras: [
      ["#f2c552", "M9 26.5a6.5 6.5 0 1 0 .01 0", 1.5],
      ["#f2c552", "M14 37q7 12 1 22", 0.8],
    ],
  },
  // An old owl with a medal.
  master: {
    ground: "#8f2f36",
    half: [
      ["#5f3d22", "M0 40q22 0 26 26H0"],
      ["#d9bd8c", "M0 48q13 0 14 18H0"],
      ["#7d5430", "M0 14q9 0 13 2l10-8q1 8-2 14q6 26-21 30"],
      dot("#c9a46c", 10, 33, 23),
      dot("#f3e6c8", 10, 33, 19),
      ["#fffaf0", "M0 30q6-12 25-14q-3 4-7 5l4 1q-12 1-22 8"],
      ["#e8a23a", "M0 35q8 2 0 12"],
      ["#27467a", "M0 58l11-8", 3],
      dot("#f2c552", 0, 58, 8),
      dot("#b07f1c", 0, 58, 3),
    ],
    eye: { x: 10, y: 33.5, r: 5.6, iris: "#ffb938" },
  },
  // The moon in a hood, with a die on its brow.
  oracle: {
    ground: "#171a45",
    half: [
      ["#ffe9a6", "M23 15v6M20 18h6M27 33h0M15 8h0", 1.2],
      ["#4b3f9e", "M0 4q21 11 21 35q0 8-5 13q8 4 10 14H0"],
      ["#1d1850", "M0 11q17 9 17 28q-1 15-17 20"],
      ["#f2c552", "M0 11q17 9 17 28q-1 15-17 20v6", 1.2],
      ["#e9ecff", "M0 19q14 2 14.5 18q-1 15-14.5 17"],
      ["#b3b7e8", "M0 43q2 0 2-1.5M4 30.5q3-2 7 0", 1],
      dot("#cfd0f5", 9.5, 43, 4.5),
      ["#f2c552", "M0 18l5 5-5 5"],
      dot("#a3261f", 0, 23, 2.8),
    ],
    eye: { x: 6.8, y: 36, r: 3.6, iris: "#6fe3ea", lid: "#a9addf" },
    mouth: 47,
  },
};
