import type { Action } from '#worker/core/game.ts';
import { run } from './actions.ts';
import { DIRECTIONS, gridOf, type Cell } from './grid.ts';
import { perform } from './play.ts';
import { MOST_RUNS } from './ruleset.ts';
import { isMarkedBy, isWorkingAmplifier, markCount, runsLeft, type State } from './state.ts';

/** Every way to share the runs is tried, so the group is kept small. */
const MOST_MEMBERS = 7;
const MOST_AMPLIFIERS = MOST_MEMBERS * DIRECTIONS;

/**
 * Shares energy between a group of buildings and the amplifiers beside them, for the greatest total output.
 *
 * A building that runs r times beside an amplifier that runs k times gains min(r, k + the mark that it holds
 * already). So once the members' runs are fixed, each run of an amplifier has a worth of its own, and the best
 * of them are simply taken while energy lasts. That is exact as long as all amplifiers need the same power.
 */
export class RunPlanner {
  readonly #members = new Int16Array(MOST_MEMBERS);
  readonly #runs = new Int8Array(MOST_MEMBERS);
  readonly #bestRuns = new Int8Array(MOST_MEMBERS);
  /** How many are beside each member. */
  readonly #amplifiersOf = new Int8Array(MOST_MEMBERS);
  #memberCount = 0;
  /** The most runs that a member can make. */
  #rounds = 0;
  readonly #amplifiers = new Int16Array(MOST_AMPLIFIERS);
  readonly #powers = new Int8Array(MOST_AMPLIFIERS);
  #amplifierCount = 0;
  /** For each member and amplifier: 0 if they are apart, 1 if adjacent, 2 if the member holds its mark. */
  readonly #links = new Int8Array(MOST_MEMBERS * MOST_AMPLIFIERS);
  /** For each amplifier and each of its runs: how many marks it would give that get used. */
  readonly #worth = new Int8Array(MOST_AMPLIFIERS * MOST_RUNS);
  readonly #amplifierRuns = new Int8Array(MOST_AMPLIFIERS);
  #bestOutput = 0;
  #bestSpare = 0;
  #spare = 0;

  clear(): void {
    this.#memberCount = this.#amplifierCount = this.#rounds = 0;
  }

  /** Does nothing once the group is full. */
  add(state: State, cell: Cell): void {
    if (this.#memberCount === MOST_MEMBERS) return;
    this.#amplifiersOf[this.#memberCount] = 0;
    for (const neighbour of gridOf(state).neighbours[cell]) {
      if (!isWorkingAmplifier(state, neighbour)) continue;
      let amplifier = 0;
      while (amplifier < this.#amplifierCount && this.#amplifiers[amplifier] !== neighbour) amplifier++;
      if (amplifier === this.#amplifierCount) {
        this.#amplifiers[this.#amplifierCount++] = neighbour;
        for (let member = 0; member < MOST_MEMBERS; member++)
          this.#links[amplifier * MOST_MEMBERS + member] = 0;
      }
      this.#amplifiersOf[this.#memberCount]++;
      this.#powers[amplifier] = state.rules.specs[state.kind[neighbour]].power;
      this.#links[amplifier * MOST_MEMBERS + this.#memberCount] = isMarkedBy(state, cell, neighbour) ? 2 : 1;
    }
    this.#rounds = Math.max(this.#rounds, runsLeft(state, cell));
    this.#members[this.#memberCount++] = cell;
  }

  /** Finds the greatest output for at most `energy`, and of equal ones the cheapest. Returns it, or 0 if it is under `least`. */
  plan(state: State, energy: number, least = 1): number {
    this.#bestOutput = least;
    this.#bestSpare = -1;
    this.#share(state, 0, energy, 0, 0);
    return this.#bestSpare < 0 ? 0 : this.#bestOutput;
  }

  /** Plays the plan in rounds that end together, so that every mark is fresh for a run. */
  play(state: State, energy: number, order: (cell: Cell) => Action, record?: Action[]): void {
    for (let member = 0; member < this.#memberCount; member++) {
      this.#runs[member] = this.#bestRuns[member];
      energy -= this.#runs[member] * state.rules.specs[state.kind[this.#members[member]]].power;
    }
    this.#amplify(energy);
    for (let round = this.#rounds; round > 0; round--) {
      for (let amplifier = 0; amplifier < this.#amplifierCount && !state.ending; amplifier++) {
        if (this.#amplifierRuns[amplifier] >= round) perform(state, run(this.#amplifiers[amplifier]), record);
      }
      for (let member = 0; member < this.#memberCount && !state.ending; member++) {
        if (this.#runs[member] >= round) perform(state, order(this.#members[member]), record);
      }
    }
  }

  /** `markable` is the most marks that the runs so far could use. */
  #share(state: State, member: number, energy: number, output: number, markable: number): void {
    const { markBonus } = state.rules;
    if (member === this.#memberCount) {
      const mostMarks = Math.min(markable, energy * Math.min(DIRECTIONS, member));
      if (output + mostMarks * markBonus >= this.#bestOutput)
        this.#consider(output + this.#amplify(energy) * markBonus);
      return;
    }
    const cell = this.#members[member];
    const spec = state.rules.specs[state.kind[cell]];
    for (let runs = 0; runs <= runsLeft(state, cell) && runs * spec.power <= energy; runs++) {
      this.#runs[member] = runs;
      const made = runs === 0 ? 0 : runs * spec.output + markCount(state, cell) * markBonus;
      this.#share(
        state,
        member + 1,
        energy - runs * spec.power,
        output + made,
        markable + runs * this.#amplifiersOf[member],
      );
    }
  }

  #consider(output: number): void {
    if (output < this.#bestOutput || (output === this.#bestOutput && this.#spare <= this.#bestSpare)) return;
    this.#bestOutput = output;
    this.#bestSpare = this.#spare;
    for (let member = 0; member < this.#memberCount; member++) this.#bestRuns[member] = this.#runs[member];
  }

  /** Spends up to `energy` on the amplifiers' best runs, and returns how many of their marks get used. */
  #amplify(energy: number): number {
    const rounds = this.#rounds;
    for (let amplifier = 0; amplifier < this.#amplifierCount; amplifier++) {
      this.#amplifierRuns[amplifier] = 0;
      for (let nth = 0; nth < rounds; nth++) {
        let worth = 0;
        for (let member = 0; member < this.#memberCount; member++) {
          const link = this.#links[amplifier * MOST_MEMBERS + member];
          if (link > 0 && this.#runs[member] >= nth + link) worth++;
        }
        this.#worth[amplifier * rounds + nth] = worth;
      }
    }
    let added = 0;
    this.#spare = energy;
    for (let worth = Math.min(DIRECTIONS, this.#memberCount); worth > 0; worth--) {
      for (let slot = 0; slot < this.#amplifierCount * rounds && this.#spare > 0; slot++) {
        if (this.#worth[slot] !== worth) continue;
        const amplifier = Math.floor(slot / rounds);
        if (this.#powers[amplifier] > this.#spare) continue;
        this.#amplifierRuns[amplifier]++;
        this.#spare -= this.#powers[amplifier];
        added += worth;
      }
    }
    return added;
  }
}
