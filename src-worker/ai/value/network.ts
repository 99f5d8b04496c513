import layers from './layers.json' with { type: 'json' };

const POOLS = 2;
export const MOST_GROUPS = 256;
/** Room for 24 in each group, and twice for the pools and the second layer's own. */
const MOST_INPUTS = (MOST_GROUPS + 16) * 24;
const PAGE_BYTES = 65_536;

/** Hands out a network's rows of weights to its inputs, by name. The first rows take the pools and give the output. */
export class Rows {
  /** Neurons in each hidden layer, and so weights in a row: a multiple of 16. */
  readonly width: number;
  /** How many sums the pools hold, which is also the index of the output's row. */
  readonly pooled: number;
  readonly spans: { readonly name: string; readonly first: number; readonly count: number }[] = [];
  count = 0;

  constructor(width = 16) {
    this.width = width;
    this.pooled = POOLS * width;
    this.take('network', { pools: this.pooled, output: 1 });
  }

  /** Given how many rows each input needs, it gives each one's first row. */
  take<Name extends string>(group: string, counts: Record<Name, number>): Readonly<Record<Name, number>> {
    const firsts = { ...counts };
    for (const name in counts) firsts[name] = this.#add(`${group}.${name}`, counts[name]);
    return firsts;
  }

  /** Repeats the rows from `first` on for the side that is not to act, and says how far on the repeats are. */
  repeatForEnemy(first: number): number {
    const shift = this.count - first;
    for (const { name, count } of this.spans.filter((span) => span.first >= first))
      this.#add(`enemy.${name}`, count);
    return shift;
  }

  #add(name: string, count: number): number {
    this.spans.push({ name, first: this.count, count });
    return (this.count += count) - count;
  }
}

/** A list of a network's inputs that are not zero, in groups. Each names its row of weights. */
export class Inputs {
  static readonly BYTES = 6 * MOST_INPUTS + 4 * MOST_GROUPS;
  readonly values: Float32Array;
  readonly rows: Uint16Array;
  /** By group: one past its last input. */
  readonly ends: Uint16Array;
  /** By group: which of the two pools takes its neurons' outputs. */
  readonly pools: Uint8Array;
  count = 0;
  groups = 0;

  /** It takes the first `BYTES` of `buffer`. */
  constructor(buffer: ArrayBuffer) {
    this.values = new Float32Array(buffer, 0, MOST_INPUTS);
    this.rows = new Uint16Array(buffer, 4 * MOST_INPUTS, MOST_INPUTS);
    this.ends = new Uint16Array(buffer, 6 * MOST_INPUTS, MOST_GROUPS);
    this.pools = new Uint8Array(buffer, 6 * MOST_INPUTS + 2 * MOST_GROUPS, MOST_GROUPS);
  }

  clear(): void {
    this.count = this.groups = 0;
  }

  /** A zero is written too, and then overwritten: a branch here is hard to predict. */
  add(row: number, value: number): void {
    const { count } = this;
    this.rows[count] = row;
    this.values[count] = value;
    this.count = count + +(value !== 0);
  }

  endGroup(pool: number): void {
    this.pools[this.groups] = pool;
    this.ends[this.groups++] = this.count;
  }
}

/**
 * Two layers of rectified neurons over a set of any size. Each member's group of inputs passes the first layer and
 * is summed into its pool. The pools and the inputs after the last group pass the second.
 */
export class Network {
  readonly rows: Rows;
  readonly inputs: Inputs;
  readonly weights: Float32Array;
  /** What the last `run` left: the first layer's outputs for each group, then the second layer's. */
  readonly outputs: Float32Array;
  readonly #run: (groups: number, count: number) => number;

  /** Its weights start at zero. */
  constructor(rows: Rows) {
    const { width } = rows;
    const weightsAt = Inputs.BYTES + 4 * (MOST_GROUPS + 1) * width;
    const memory = new WebAssembly.Memory({
      initial: Math.ceil((weightsAt + 4 * rows.count * width) / PAGE_BYTES),
    });
    this.rows = rows;
    this.inputs = new Inputs(memory.buffer);
    this.outputs = new Float32Array(memory.buffer, Inputs.BYTES, (MOST_GROUPS + 1) * width);
    this.weights = new Float32Array(memory.buffer, weightsAt, rows.count * width);
    const module = new WebAssembly.Module(Uint8Array.from(layers));
    const run = new WebAssembly.Instance(module, { env: { memory } }).exports.run as (
      ...values: number[]
    ) => number;
    const [rowsAt, valuesAt, endsAt, poolsAt] = (['rows', 'values', 'ends', 'pools'] as const).map(
      (name) => this.inputs[name].byteOffset,
    );
    this.#run = (groups, count) =>
      run(weightsAt, width, rowsAt, valuesAt, endsAt, poolsAt, Inputs.BYTES, groups, count);
  }

  /** The output for `inputs`, to whose end it adds the pools. */
  run(): number {
    const { inputs } = this;
    const output = this.#run(inputs.groups, inputs.count);
    inputs.count += this.rows.pooled;
    return output;
  }
}

export const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));
