import type { Seat } from '#worker/core/game.ts';
import { hasHouseRules, type Ruleset, type RuleTable } from '#worker/core/ruleset.ts';
import { valuedPositions } from '../valued-positions.ts';
import { Network, type Inputs, type Rows } from './network.ts';

/** A game's `weights.json`. */
export interface WeightsFile {
  /** The command that makes it again. */
  readonly recipe: string;
  /** The rules versions that it learnt, each with its standard numbers. */
  readonly rules: readonly number[];
  /** By the input's name: its rows, one after another. */
  readonly weights: Readonly<Record<string, readonly number[] | undefined>>;
}

/** What a game knows of a position's worth. `Subject` is the position, with anything else that it needs. */
export interface Valuation<Subject> {
  readonly rows: Rows;
  readonly tables: readonly RuleTable[];
  actor(subject: Subject): Seat;
  /** Seat 0's lead in an unfinished game, in units of the game's choosing, such as log-odds. */
  formula(subject: Subject): number;
  /** Adds the network's inputs, from the actor's side. `estimate` is the actor's lead by the formula. */
  describe(subject: Subject, estimate: number, inputs: Inputs): void;
}

/** A game's plain formula, and the network that has learnt to correct it. */
export class ValueModel<Subject> {
  readonly network: Network;
  readonly #valuation: Valuation<Subject>;
  readonly #versions: readonly number[];

  /** An input that `file` lacks counts for nothing until the network is trained again. */
  constructor(valuation: Valuation<Subject>, file: WeightsFile) {
    const { spans, width } = valuation.rows;
    this.#valuation = valuation;
    this.#versions = file.rules;
    this.network = new Network(valuation.rows);
    for (const { name, first, count } of spans) {
      const weights = file.weights[name];
      if (weights?.length === count * width) this.network.weights.set(weights, first * width);
    }
  }

  /** Whether the network learnt from games played by these very numbers. */
  hasLearnt(ruleset: Ruleset): boolean {
    if (ruleset.isControl || !this.#versions.includes(ruleset.version)) return false;
    return !hasHouseRules(this.#valuation.tables, ruleset);
  }

  /** Seat 0's lead in an unfinished game. The network corrects it only in a game like those that it learnt from. */
  estimate(subject: Subject, isFamiliar: boolean): number {
    valuedPositions.count++;
    if (!isFamiliar) return this.#valuation.formula(subject);
    return this.describe(subject) + this.signOf(subject) * this.network.run();
  }

  /** Fills the network's inputs, and returns the formula's estimate. */
  describe(subject: Subject): number {
    const { inputs } = this.network;
    const plain = this.#valuation.formula(subject);
    inputs.clear();
    this.#valuation.describe(subject, this.signOf(subject) * plain, inputs);
    return plain;
  }

  /** Turns seat 0's lead into the actor's, and back. */
  signOf(subject: Subject): number {
    return 1 - 2 * this.#valuation.actor(subject);
  }
}
