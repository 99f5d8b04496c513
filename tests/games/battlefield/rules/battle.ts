import type { Headers } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import type { BattleEvent } from '#worker/games/battlefield/rules/events.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { healthOf, menOf, squadAt } from '#worker/games/battlefield/rules/state.ts';

export const A = 0;
export const B = 1;

/** A battle driven in the record notation, with semicolons between actions. */
export class Battle {
  readonly match;
  readonly events: BattleEvent[] = [];

  constructor(armyA: string, armyB: string, headers: Headers = {}) {
    this.match = new Match(newOpening(battlefield, { 'Army-A': armyA, 'Army-B': armyB, ...headers }, 1));
  }

  get state() {
    return this.match.state;
  }

  play(lines: string) {
    for (const line of lines.split(';')) this.match.playText(line, null, this.events);
    return this;
  }

  /** Places each side's squads, in roster order, on the cells named. */
  deploy(cellsA: string, cellsB: string) {
    for (const cells of [cellsA, cellsB]) {
      cells.split(' ').forEach((cell, index) => this.play(`place ${index + 1} ${cell}`));
      this.play('end');
    }
    return this;
  }

  /** Steps along the cells named. */
  march(path: string) {
    const cells = path.split(' ');
    cells.slice(1).forEach((cell, index) => this.play(`move ${cells[index]} ${cell}`));
    return this;
  }

  pass(halves = 2) {
    for (let half = 0; half < halves; half++) this.play('end');
    return this;
  }

  /** For `toThrow`. */
  trying(lines: string) {
    return () => this.play(lines);
  }

  health(side: number, cell: number) {
    return healthOf(this.state, squadAt(this.state, side, cell));
  }

  men(side: number, cell: number) {
    return menOf(this.state, squadAt(this.state, side, cell));
  }
}
