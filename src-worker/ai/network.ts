const POOLS = 2;

/** The first rows of weights take the pools into the second layer, and the next takes that into the output. */
export interface Shape {
  /** Neurons in each hidden layer, and so weights in a row: a multiple of eight, up to 48. */
  readonly width: number;
  /** How many sums the pools hold, which is also the index of the output's row. */
  readonly pooled: number;
  /** Of rows. */
  readonly count: number;
}

export const MOST_GROUPS = 64;
/** Room for 24 in each group, and for the pools and the second layer's own. */
const MOST_INPUTS = (MOST_GROUPS + 4) * 24;

/** A list of a network's inputs that are not zero, in groups. Each names its row of weights. */
export class Inputs {
  readonly rows = new Uint16Array(MOST_INPUTS);
  readonly values = new Float32Array(MOST_INPUTS);
  /** By group: one past its last input. */
  readonly ends = new Uint16Array(MOST_GROUPS);
  /** By group: which of the two pools takes its neurons' outputs. */
  readonly pools = new Uint8Array(MOST_GROUPS);
  count = 0;
  groups = 0;

  clear(): void {
    this.count = this.groups = 0;
  }

  add(row: number, value: number): void {
    if (value === 0) return;
    this.rows[this.count] = row;
    this.values[this.count++] = value;
  }

  endGroup(pool: number): void {
    this.pools[this.groups] = pool;
    this.ends[this.groups++] = this.count;
  }
}

/** Hands out rows of weights to inputs. Any change in what is taken from it needs a newly trained network. */
export class Rows implements Shape {
  readonly width: number;
  readonly pooled: number;
  count: number;

  constructor(width = 16) {
    this.width = width;
    this.pooled = POOLS * width;
    this.count = this.pooled + 1;
  }

  /** The first of `count`. */
  take(count = 1): number {
    return (this.count += count) - count;
  }
}

/**
 * Two layers of rectified neurons over a set of any size. Each member's group of inputs passes the first layer and
 * is summed into its pool. The pools and the inputs after the last group pass the second.
 */
export class Network {
  readonly shape: Shape;
  readonly weights: Float32Array;
  /** What the last `run` left: the first layer's outputs for each group, then the second layer's. */
  readonly outputs: Float32Array;

  constructor(shape: Shape, weights: Float32Array) {
    this.shape = shape;
    this.weights = weights;
    this.outputs = new Float32Array((MOST_GROUPS + 1) * shape.width);
  }

  /** It adds the pools to the end of `inputs`. */
  run(inputs: Inputs): number {
    const { outputs, weights } = this;
    const { width, pooled } = this.shape;
    const { groups, count, rows, values } = inputs;
    for (let row = 0; row < pooled; row++) {
      rows[count + row] = row;
      values[count + row] = 0;
    }
    inputs.count += pooled;
    let start = 0;
    for (let group = 0; group < groups; start = inputs.ends[group++]) {
      this.#fire(inputs, start, inputs.ends[group], group * width);
      const pool = count + inputs.pools[group] * width;
      for (let neuron = 0; neuron < width; neuron++) values[pool + neuron] += outputs[group * width + neuron];
    }
    this.#fire(inputs, start, inputs.count, groups * width);
    let sum = 0;
    for (let neuron = 0; neuron < width; neuron++)
      sum += outputs[groups * width + neuron] * weights[pooled * width + neuron];
    return sum;
  }

  /** Eight neurons at a time, so that their sums stay in registers. */
  #fire({ rows, values }: Inputs, start: number, end: number, first: number): void {
    const { outputs, weights } = this;
    const { width } = this.shape;
    for (let neuron = 0; neuron < width; neuron += 8) {
      let a = 0,
        b = 0,
        c = 0,
        d = 0,
        e = 0,
        f = 0,
        g = 0,
        h = 0;
      for (let input = start; input < end; input++) {
        const value = values[input];
        const at = rows[input] * width + neuron;
        a += value * weights[at];
        b += value * weights[at + 1];
        c += value * weights[at + 2];
        d += value * weights[at + 3];
        e += value * weights[at + 4];
        f += value * weights[at + 5];
        g += value * weights[at + 6];
        h += value * weights[at + 7];
      }
      const out = first + neuron;
      outputs[out] = rectified(a);
      outputs[out + 1] = rectified(b);
      outputs[out + 2] = rectified(c);
      outputs[out + 3] = rectified(d);
      outputs[out + 4] = rectified(e);
      outputs[out + 5] = rectified(f);
      outputs[out + 6] = rectified(g);
      outputs[out + 7] = rectified(h);
    }
  }
}

/** The sum if positive and otherwise 0, without a branch. */
const rectified = (sum: number): number => (sum + Math.abs(sum)) / 2;

export const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));
