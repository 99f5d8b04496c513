import type { Inputs, Network } from '#worker/ai/value/network.ts';

const MOMENTUM = 0.9;
const SMOOTHING = 0.999;
const WEIGHT_DECAY = 0.02;

/** Trains a network by back-propagation and AdamW. */
export class Learner {
  readonly network: Network;
  readonly #gradient: Float32Array;
  readonly #mean: Float32Array;
  readonly #square: Float32Array;
  readonly #errors: Float32Array;
  readonly #poolErrors: Float32Array;
  /** The neurons of the layer in hand that fired, in step with `#errors`. The rest take no blame. */
  readonly #fired: Uint8Array;
  #firedCount = 0;
  #steps = 0;

  constructor(network: Network) {
    const { weights, rows } = network;
    this.network = network;
    this.#errors = new Float32Array(rows.width);
    this.#fired = new Uint8Array(rows.width);
    this.#poolErrors = new Float32Array(rows.pooled);
    this.#gradient = new Float32Array(weights.length);
    this.#mean = new Float32Array(weights.length);
    this.#square = new Float32Array(weights.length);
  }

  /** Call it straight after `network.run()`, with the loss's derivative by that output. */
  blame(error: number): void {
    const { inputs, weights, outputs } = this.network;
    const { width, pooled } = this.network.rows;
    const { groups, ends, pools } = inputs;
    const errors = this.#errors;
    const fired = this.#fired;
    const count = this.#listFired(groups);
    for (let index = 0; index < count; index++) {
      const at = pooled * width + fired[index];
      this.#gradient[at] += error * outputs[groups * width + fired[index]];
      errors[index] = error * weights[at];
    }
    this.#blameInputs(inputs, ends[groups - 1] ?? 0, inputs.count);
    for (let row = 0; row < pooled; row++) {
      if (inputs.values[inputs.count - pooled + row] === 0) continue;
      let sum = 0;
      for (let index = 0; index < count; index++) sum += errors[index] * weights[row * width + fired[index]];
      this.#poolErrors[row] = sum;
    }
    for (let group = 0, start = 0; group < groups; start = ends[group++]) {
      for (let index = this.#listFired(group) - 1; index >= 0; index--)
        errors[index] = this.#poolErrors[pools[group] * width + fired[index]];
      this.#blameInputs(inputs, start, ends[group]);
    }
  }

  /** Moves the weights against all the blame since the last step. */
  step(rate: number): void {
    const { weights } = this.network;
    const warmth = Math.sqrt(1 - SMOOTHING ** ++this.#steps) / (1 - MOMENTUM ** this.#steps);
    for (let index = 0; index < weights.length; index++) {
      const gradient = this.#gradient[index];
      const mean = (this.#mean[index] = MOMENTUM * this.#mean[index] + (1 - MOMENTUM) * gradient);
      const square = (this.#square[index] =
        SMOOTHING * this.#square[index] + (1 - SMOOTHING) * gradient ** 2);
      weights[index] -= rate * ((warmth * mean) / (Math.sqrt(square) + 1e-3) + WEIGHT_DECAY * weights[index]);
    }
    this.#gradient.fill(0);
  }

  #listFired(group: number): number {
    const { outputs, rows } = this.network;
    let count = 0;
    for (let neuron = 0; neuron < rows.width; neuron++)
      if (outputs[group * rows.width + neuron] > 0) this.#fired[count++] = neuron;
    return (this.#firedCount = count);
  }

  #blameInputs({ rows, values }: Inputs, start: number, end: number): void {
    const { width } = this.network.rows;
    const gradient = this.#gradient;
    const errors = this.#errors;
    const fired = this.#fired;
    const count = this.#firedCount;
    for (let input = start; input < end; input++) {
      const at = rows[input] * width;
      const value = values[input];
      if (value === 0) continue;
      for (let index = 0; index < count; index++) gradient[at + fired[index]] += value * errors[index];
    }
  }
}
