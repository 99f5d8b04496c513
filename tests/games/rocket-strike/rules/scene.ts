import type { Headers } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { whyIllegal } from '#worker/core/notation.ts';
import { newOpening } from '#worker/core/opening.ts';
import { wordsOf } from '#worker/core/spelling.ts';
import type { GameEvent } from '#worker/games/rocket-strike/rules/events.ts';
import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
import { pointsOf } from '#worker/games/rocket-strike/rules/range/range.ts';
import { sideOf, SQUADS_OF } from '#worker/games/rocket-strike/rules/squad.ts';
import * as board from '#worker/games/rocket-strike/rules/state.ts';
import { NOWHERE, PLACE_WORDS } from '#worker/games/rocket-strike/rules/terrain.ts';

export const RED_LAYOUT = 'hide a1-d1; hide a3-c3; hide a5-c5; hide a7-b7; hide a9-b9; hide n10-o10';
export const BLUE_LAYOUT = 'hide h5-k5; hide o1-o3; hide a1-a3; hide d8-e8; hide h9-h10; hide m8-n8';

const LOADS = ['nothing', '1 shell', '2 shells', '3 shells', 'engine', 'crate'];
/** The dullest result of each draw between turns. */
const CALM: Partial<Record<board.State['phase'], string>> = {
  lot: 'lot red',
  gas: 'roll 6',
  gunsmith: 'gunsmith blue-field',
  task: 'task airdrop blue-field',
};

export const placeNamed = (word: string) => PLACE_WORDS.indexOf(word);
/** `r1` to `b4`. */
const squadNamed = (name: string) => SQUADS_OF[name[0] === 'r' ? 0 : 1][Number(name[1]) - 1];

/** A match that tests drive in the record notation, with `;` between actions. */
export class Scene {
  readonly match;
  readonly events: GameEvent[] = [];

  constructor(headers: Headers = {}) {
    this.match = new Match(newOpening(rocketStrike, headers, 1));
  }

  /** Red's first turn, with no squad sitting out, and squads put as in `{ r1: 'mortar, 2 shells' }`. */
  static with(squads: Record<string, string> = {}, headers: Headers = {}, blueLayout = BLUE_LAYOUT) {
    const scene = new Scene(headers).play(`${RED_LAYOUT}; ${blueLayout}; lot red`);
    for (const squad of SQUADS_OF[0]) board.clearFlags(scene.state, squad);
    return scene.put(squads);
  }

  get state() {
    return this.match.state;
  }

  get points() {
    return [pointsOf(this.state.range, 0), pointsOf(this.state.range, 1)];
  }

  put(squads: Record<string, string>) {
    for (const [name, text] of Object.entries(squads)) {
      const [place, load = 'nothing'] = text.split(', ');
      board.moveSquad(this.state, squadNamed(name), placeNamed(place));
      board.setLoad(this.state, squadNamed(name), LOADS.indexOf(load));
      if (load === 'crate') board.setCrateDown(this.state, sideOf(squadNamed(name)), NOWHERE);
    }
    return this;
  }

  /** In the form that `put` takes. */
  squad(name: string) {
    const squad = squadNamed(name);
    const load = board.loadOf(this.state, squad);
    return PLACE_WORDS[board.placeOf(this.state, squad)] + (load ? `, ${LOADS[load]}` : '');
  }

  play(actions: string) {
    for (const text of actions.split(';')) this.match.playText(text, null, this.events);
    return this;
  }

  /** Settles the draws between turns with their dullest results. */
  calm() {
    for (let text = CALM[this.state.phase]; text; text = CALM[this.state.phase]) this.play(text);
    return this;
  }

  pass(turns = 1) {
    for (let turn = 0; turn < turns; turn++) this.calm().play('end').calm();
    return this;
  }

  /** Passes until the clock shows `minutes`, and leaves that turn's draws unsettled. */
  until(minutes: number) {
    while (this.state.range.now < minutes) this.calm().play('end');
    return this;
  }

  /** The kind of refusal, `unreadable`, or null for a legal action. */
  refusal(text: string) {
    const action = rocketStrike.parseAction(this.state, wordsOf(text));
    if (action === null) return 'unreadable';
    return whyIllegal(rocketStrike, this.state, action)?.values?.kind ?? null;
  }

  seen<Kind extends GameEvent['kind']>(kind: Kind) {
    return this.events.filter((event) => event.kind === kind);
  }
}

/** Red's first turn from a start that the headers give. */
export const mission = (headers: Headers) =>
  new Scene({ Starter: 'red', ...headers }).play(`${RED_LAYOUT}; ${BLUE_LAYOUT}`);
