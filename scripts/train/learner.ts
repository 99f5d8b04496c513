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
  #steps = 0;

  constructor(network: Network) {
    const { weights, rows } = network;
    this.network = network;
    this.#errors = new Float32Array(rows.width);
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
    for (let neuron = 0; neuron < width; neuron++) {
      const output = outputs[groups * width + neuron];
      this.#gradient[pooled * width + neuron] += error * output;
      errors[neuron] = output > 0 ? error * weights[pooled * width + neuron] : 0;
    }
    this.#blameInputs(inputs, ends[groups - 1] ?? 0, inputs.count);
    for (let row = 0; row < pooled; row++) {
      let sum = 0;
      for (let neuron = 0; neuron < width; neuron++) sum += errors[neuron] * weights[row * width + neuron];
      this.#poolErrors[row] = sum;
    }
    for (let group = 0, start = 0; group < groups; start = ends[group++]) {
      for (let neuron = 0; neuron < width; neuron++)
        errors[neuron] =
          outputs[group * width + neuron] > 0 ? this.#poolErrors[pools[group] * width + neuron] : 0;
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

  #blameInputs({ rows, values }: Inputs, start: number, end: number): void {
    const { width } = this.network.rows;
    const gradient = this.#gradient;
    const errors = this.#errors;
    for (let input = start; input < end; input++) {
      const at = rows[input] * width;
      const value = values[input];
      for (let neuron = 0; neuron < width; neuron++) gradient[at + neuron] += value * errors[neuron];
    }
  }
}
