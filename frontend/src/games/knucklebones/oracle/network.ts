import { hasRoom } from "../rules";
import { LANES, type Lane, LEAD } from "./lanes";
import type { Evaluation } from "./search";

/** What `dicehall train` writes; docs/dev/opponents.md describes it. */
export interface WeightsFile {
  readonly format: number;
  readonly layers: readonly StoredLayer[];
}

interface StoredLayer {
  readonly steps: readonly number[];
  readonly biases: readonly number[];
  readonly rows: readonly string[];
}

interface Layer {
  /** A row for each input, end to end. */
  readonly weights: Float64Array;
  readonly biases: Float64Array;
  /** The outputs for the position being evaluated. */
  readonly sums: Float64Array;
  /** Room to list its inputs that are above zero. */
  readonly active: Int32Array;
}

const FORMAT = 1;
const ZERO = "P".charCodeAt(0);

/** The trained estimate of a win chance: a vector for each lane, summed, then dense layers. */
export function network(file: WeightsFile): Evaluation {
  const [first, ...dense] = file.layers.map(decode);
  if (file.format !== FORMAT || !first) throw new RangeError("The weights are in another format.");
  const { weights, biases, sums } = first;
  const starts = rowsOfLanes().map((row) => row * sums.length);
  return (a, b, c) => {
    const rowA = starts[a] as number;
    const rowB = starts[b] as number;
    const rowC = starts[c] as number;
    for (let i = 0; i < sums.length; i++) {
      sums[i] =
        (weights[rowA + i] as number) +
        (weights[rowB + i] as number) +
        (weights[rowC + i] as number) +
        (biases[i] as number);
    }
    let outputs = sums;
    for (const layer of dense) outputs = feed(layer, outputs);
    return 1 / (1 + Math.exp(-(outputs[0] as number)));
  };
}

/** Inputs below zero count as zero, so their rows are skipped. */
function feed({ weights, biases, sums, active }: Layer, inputs: Float64Array): Float64Array {
  let count = 0;
  for (let i = 0; i < inputs.length; i++) {
    active[count] = i;
    count += Number((inputs[i] as number) > 0);
  }
  const width = sums.length;
  let j = 0;
  // Four sums at a time stay in registers, which doubles the speed.
  for (; j + 4 <= width; j += 4) {
    let p = biases[j] as number;
    let q = biases[j + 1] as number;
    let r = biases[j + 2] as number;
    let s = biases[j + 3] as number;
    for (let n = 0; n < count; n++) {
      const i = active[n] as number;
      const input = inputs[i] as number;
      const at = i * width + j;
      p += input * (weights[at] as number);
      q += input * (weights[at + 1] as number);
      r += input * (weights[at + 2] as number);
      s += input * (weights[at + 3] as number);
    }
    sums[j] = p;
    sums[j + 1] = q;
    sums[j + 2] = r;
    sums[j + 3] = s;
  }
  for (; j < width; j++) {
    let sum = biases[j] as number;
    for (let n = 0; n < count; n++) {
      const i = active[n] as number;
      sum += (inputs[i] as number) * (weights[i * width + j] as number);
    }
    sums[j] = sum;
  }
  return sums;
}

function decode({ steps, biases, rows }: StoredLayer): Layer {
  const letters = rows.join("");
  const weights = new Float64Array(letters.length);
  for (let at = 0; at < letters.length; at++) {
    weights[at] = (letters.charCodeAt(at) - ZERO) * (steps[at % steps.length] as number);
  }
  return {
    weights,
    biases: Float64Array.from(biases),
    sums: new Float64Array(biases.length),
    active: new Int32Array(rows.length),
  };
}

/** The first layer has a row for each distinct key, in the keys' sorted order. */
function rowsOfLanes(): Int32Array {
  const keys = LANES.map(keyOf);
  const rows = new Map([...new Set(keys)].sort().map((key, row) => [key, row]));
  return Int32Array.from(keys, (key) => rows.get(key) as number);
}

/** Nothing can change a lane of two full columns, so its margin is all that tells it apart. */
function keyOf({ mine, theirs }: Lane, lane: number): string {
  if (!hasRoom(mine) && !hasRoom(theirs)) return String(LEAD[lane]);
  return `${mine.join("")}/${theirs.join("")}`;
}
