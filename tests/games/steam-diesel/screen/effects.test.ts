import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ReplayIndex } from '#worker/core/replay-index.ts';
import type { GameEvent } from '#worker/games/steam-diesel/rules/events.ts';
import { hexName, NO_HEX } from '#worker/games/steam-diesel/rules/hex.ts';
import { EAST, NEUTRAL, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import type { Piece } from '#worker/games/steam-diesel/rules/pieces.ts';
import { headquartersOf, type State } from '#worker/games/steam-diesel/rules/state.ts';
import { parseRecord } from '#worker/records/record.ts';
import { finaleOf } from '#renderer/games/steam-diesel/board/ending/finale.ts';
import { shiftClear } from '#renderer/games/steam-diesel/board/blows/numbers.ts';
import { remainsOf } from '#renderer/games/steam-diesel/board/blows/remains.ts';
import { overlap, type Box } from '#renderer/games/steam-diesel/board/geometry.ts';

const MAP = `Mines: west 2,6 east 25,11 neutral 7,11 20,6 13,12
Wells: west 2,11 east 25,6 neutral 7,3 20,14 14,5
Row-0: 10-11`;

describe('the ending', () => {
  function endOf(record: string) {
    const { match } = parseRecord(record, 1);
    const index = new ReplayIndex(match);
    const last = index.events.at(-1) as GameEvent[];
    const state = index.stateAt(match.log.length) as State;
    return { state, last, ending: finaleOf(state, last)! };
  }
  const played = (name: string) =>
    endOf(readFileSync(new URL(`../../../playthroughs/steam-diesel/${name}.ffr`, import.meta.url), 'utf8'));
  const typed = (headers: string, actions: string) =>
    endOf(`Game: steam-diesel\nRules: 1\nSeed: 1\n${MAP}\n${headers}\n\nlots west\n${actions}\n`);
  const scenario = (objective: string) => `Deploys: none
Turns: 1
Objective: ${objective}
West-Start: headquarters 4,8 infantry 6,11
East-Start: headquarters 22,9 infantry 21,9`;
  const flagsOf = ({ state, ending }: ReturnType<typeof endOf>) =>
    ending.flags.map(({ hex, seat }) => `${seat} ${hexName(state.map.grid, hex)}`);

  test('a game that goes on has none', () => {
    expect(typed(scenario('west raze'), 'end').ending).toBeNull();
  });

  test('a fallen headquarters burns, and the camera goes to it', () => {
    const { state, ending } = played('free-play-4');
    const fallen = headquartersOf(state, EAST);
    expect(ending).toMatchObject({ fire: fallen, focus: fallen, flags: [{ seat: WEST }] });
  });

  test('the last wreck of an army burns, and its headquarters shows a white flag', () => {
    const { state, last, ending } = played('mission-first-claims');
    expect(ending.fire).toBe(last.find((event) => event.kind === 'destroyed')?.hex);
    expect(ending.flags).toContainEqual({ hex: headquartersOf(state, EAST), seat: NEUTRAL });
  });

  test('a side that resigns shows a white flag, if it has a headquarters to show it on', () => {
    expect(flagsOf(typed(scenario('west raze'), 'resign'))).toEqual([`${NEUTRAL} 4,8`, `${EAST} 22,9`]);
    expect(typed('', 'resign').ending).toEqual({ focus: NO_HEX, fire: NO_HEX, flares: NO_HEX, flags: [] });
  });

  test('a win on points flags the winner’s sites, and a draw those of both sides', () => {
    const seatsOf = (name: string) => new Set(played(name).ending.flags.map(({ seat }) => seat));
    expect(seatsOf('free-play-2')).toEqual(new Set([EAST]));
    expect(seatsOf('draw-on-points')).toEqual(new Set([WEST, EAST]));
    expect(played('draw-on-points').ending.flares).toBe(NO_HEX);
  });

  test.each([
    ['west deliver infantry 7,11', 'move 6,11 7,11', '7,11', [`${WEST} 7,11`, `${WEST} 4,8`]],
    ['west survive', 'end\nend', '4,8', [`${WEST} 4,8`]],
    ['west raze', 'end\nend', '22,9', [`${EAST} 22,9`]],
  ])('the objective “%s” ends where it was decided', (objective, actions, focus, flags) => {
    const end = typed(scenario(objective), actions);
    expect(hexName(end.state.map.grid, end.ending.focus)).toBe(focus);
    expect(flagsOf(end)).toEqual(flags);
  });
});

describe('what stays', () => {
  const piece = (id: Piece['id'], kind: Piece['kind'] = 'unit'): Piece => ({
    kind,
    id,
    seat: WEST,
    health: 1,
    unit: 0,
  });
  const [tank, soldier] = [piece('steam-heavy'), piece('infantry')];
  const shot = (by: Piece): GameEvent => ({
    kind: 'fired',
    piece: by,
    target: tank,
    from: 1,
    to: 2,
    damage: 1,
    healthLeft: 1,
  });
  const loss = (lost: Piece, aboard = false): GameEvent => ({
    kind: 'destroyed',
    piece: lost,
    hex: 2,
    aboard,
  });
  const after = (...events: GameEvent[]) => remainsOf(events).get(2);

  test('shells scorch the ground more and more, up to a limit, and bullets do not', () => {
    expect(after(shot(soldier))).toBeUndefined();
    expect(after(shot(tank), shot(tank))!.scorch).toBeGreaterThan(after(shot(tank))!.scorch);
    expect(after(...Array.from({ length: 9 }, () => shot(tank)))).toEqual({ scorch: 1, wreck: null });
  });

  test('a hulk outlasts its passenger and a soldier who falls on it', () => {
    expect(after(loss(tank), loss(soldier, true), loss(soldier))).toEqual({ scorch: 1, wreck: tank });
    expect(after(loss(soldier))).toEqual({ scorch: 0, wreck: soldier });
  });

  test('a headquarters leaves no wreck, and digging clears a hex', () => {
    expect(after(loss(piece('headquarters', 'headquarters')))).toEqual({ scorch: 1, wreck: null });
    expect(after(loss(tank), { kind: 'dug', piece: soldier, hex: 2 })).toBeUndefined();
  });
});

describe('floating numbers', () => {
  const wanted = { x: 100, y: 100, width: 32, height: 17 };

  test('one with room stays where it is wanted, or where it was', () => {
    expect(shiftClear(wanted, [], null)).toEqual({ x: 0, y: 0 });
    expect(shiftClear(wanted, [], { x: 9, y: -20 })).toEqual({ x: 9, y: -20 });
  });

  test('several over one hex, in a crowd of pieces, touch neither each other nor a piece’s number', () => {
    const taken: Box[] = Array.from({ length: 9 }, (_, index) => ({
      x: 80 + 30 * (index % 3),
      y: 78 + 26 * Math.floor(index / 3),
      width: 15,
      height: 11,
    }));
    for (let count = 0; count < 6; count++) {
      const { x, y } = shiftClear(wanted, taken, { x: 0, y: 0 })!;
      const placed = { ...wanted, x: wanted.x + x, y: wanted.y + y };
      expect(taken.filter((box) => overlap(box, placed))).toEqual([]);
      taken.push(placed);
    }
  });

  test('one with no room near is left out', () => {
    expect(shiftClear(wanted, [{ x: -500, y: -500, width: 1000, height: 1000 }], null)).toBeNull();
  });
});
