/** Neurons in each hidden layer: a multiple of eight. */
export const WIDTH = 16;

const POOLS = 2;
/** The first rows of weights take the pools into the second layer, and the next takes that into the output. */
export const POOLED = POOLS * WIDTH;
export const OUTPUT_ROW = POOLS * WIDTH;

export const MOST_GROUPS = 64;
/** Room for 24 in each group, and for the pools and the second layer's own. */
const MOST_INPUTS = (MOST_GROUPS + 4) * 24;

/** A list of a network's inputs that are not zero, in groups. Each names its row of `WIDTH` weights. */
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
export class Rows {
  count = OUTPUT_ROW + 1;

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
  readonly weights: Float32Array;
  /** What the last `run` left: the first layer's outputs for each group, then the second layer's. */
  readonly outputs = new Float32Array((MOST_GROUPS + 1) * WIDTH);

  constructor(weights: Float32Array) {
    this.weights = weights;
  }

  /** It adds the pools to the end of `inputs`. */
  run(inputs: Inputs): number {
    const { outputs, weights } = this;
    const { groups, count, rows, values } = inputs;
    for (let row = 0; row < POOLED; row++) {
      rows[count + row] = row;
      values[count + row] = 0;
    }
    inputs.count += POOLED;
    let start = 0;
    for (let group = 0; group < groups; start = inputs.ends[group++]) {
      this.#fire(inputs, start, inputs.ends[group], group * WIDTH);
      const pool = count + inputs.pools[group] * WIDTH;
      for (let neuron = 0; neuron < WIDTH; neuron++) values[pool + neuron] += outputs[group * WIDTH + neuron];
    }
    this.#fire(inputs, start, inputs.count, groups * WIDTH);
    let sum = 0;
    for (let neuron = 0; neuron < WIDTH; neuron++)
      sum += outputs[groups * WIDTH + neuron] * weights[OUTPUT_ROW * WIDTH + neuron];
    return sum;
  }

  /** Eight neurons at a time, so that their sums stay in registers. */
  #fire({ rows, values }: Inputs, start: number, end: number, first: number): void {
    const { outputs, weights } = this;
    for (let neuron = 0; neuron < WIDTH; neuron += 8) {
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
        const at = rows[input] * WIDTH + neuron;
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
