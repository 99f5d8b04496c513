import { describe, expect, test } from 'vitest';
import { SPECTATOR } from '#worker/core/game.ts';
import { Random } from '#worker/core/random.ts';
import { ALL_CELLS, cellName, parseCell } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { cellsRuledOut } from '#worker/games/rocket-strike/rules/range/knowledge.ts';
import { clashesIn, placementName, randomLayout } from '#worker/games/rocket-strike/rules/range/layout.ts';
import { BLUE, isOccupied, layoutOf, RED } from '#worker/games/rocket-strike/rules/range/range.ts';
import { STANDARD_RULES } from '#worker/games/rocket-strike/rules/ruleset.ts';
import { secrets } from '#worker/games/rocket-strike/rules/secrets.ts';
import type { State } from '#worker/games/rocket-strike/rules/state.ts';
import { RED_LAYOUT, Scene } from './scene.ts';

const occupied = (state: State, owner: number) =>
  ALL_CELLS.filter((cell) => isOccupied(state.range, owner, cell)).map((cell) => cellName(cell));

describe('the secret grids', () => {
  test('K1: six straight objects of 4, 3, 3, 2, 2 and 2 cells, on A1 to O10', () => {
    const scene = new Scene();
    for (const text of ['a1-b2', 'a1-e1', 'a1-a1', 'o1-p1', 'a10-a11', 'a1']) {
      expect(scene.refusal(`hide ${text}`)).toBe('unreadable');
    }
    scene.play('hide O10 - L10');
    expect(scene.match.log[0].text).toBe('hide l10-o10');
    expect(scene.refusal('hide a1-d1')).toBe('size-used');
    expect(scene.refusal('end')).toBe('hide-first');

    const laidOut = new Scene().play(RED_LAYOUT);
    expect(laidOut.match.actor).toBe(BLUE);
    expect(layoutOf(laidOut.state.range, RED).map(({ size }) => size)).toEqual([4, 3, 3, 2, 2, 2]);
  });

  test('K2: objects touch nowhere, corners included', () => {
    const scene = new Scene().play('hide c3-f3');
    for (const text of ['c3-c4', 'g3-h3', 'c4-d4', 'g4-h4', 'b1-b2']) {
      expect(scene.refusal(`hide ${text}`)).toBe('touching');
    }
    expect(scene.refusal('hide h3-i3')).toBeNull();
    const random = new Random(1);
    for (let round = 0; round < 50; round++) {
      const layout = randomLayout(STANDARD_RULES, random);
      expect(clashesIn(layout)).toEqual([]);
      expect(new Scene().play(layout.map((one) => `hide ${placementName(one)}`).join(';')).match.actor).toBe(
        BLUE,
      );
    }
  });

  test('K3: a view holds its own layout, and of the other only what was fired at', () => {
    const scene = Scene.with({ r1: 'mortar, 2 shells' }).play('shell h5; shell a10');
    expect(occupied(scene.match.view(RED), RED)).toHaveLength(16);
    expect(occupied(scene.match.view(RED), BLUE)).toEqual(['H5']);
    expect(occupied(scene.match.view(BLUE), RED)).toEqual([]);
    expect(occupied(scene.match.view(SPECTATOR), RED)).toEqual([]);
    expect(occupied(scene.match.view(SPECTATOR), BLUE)).toEqual(['H5']);
  });

  test('K3: an imagined world has a whole legal layout that fits the shots', () => {
    const scene = Scene.with({ r1: 'mortar, 3 shells', r2: 'mortar, 3 shells' });
    scene.play('shell h5; shell k5; shell i5; shell a1; shell b1; shell d8');
    const world = scene.match.stateAt(0);
    const random = new Random(1);
    const layouts = new Set<string>();
    for (let round = 0; round < 50; round++) {
      secrets.imagine(scene.match.view(RED), RED, random, world);
      expect(layoutOf(world.range, BLUE).map(({ size }) => size)).toEqual([4, 3, 3, 2, 2, 2]);
      expect(occupied(world, BLUE)).toEqual(expect.arrayContaining(['H5', 'I5', 'K5', 'A1', 'A2', 'D8']));
      layouts.add(occupied(world, BLUE).join());
    }
    expect(layouts.size).toBeGreaterThan(40);
  });

  test('cells that no object can cover are ruled out', () => {
    const scene = Scene.with({ r1: 'mortar, 3 shells' }).play('shell h5; shell a9; shell b10');
    const ruledOut = cellsRuledOut(scene.match.view(RED).range, BLUE).map((cell) => cellName(cell));
    expect(ruledOut).toEqual(['G4', 'I4', 'G6', 'I6', 'A10']);
  });

  test('cells can be named in another alphabet', () => {
    const letters = 'АБВГДЕЖЗИКЛМНОП';
    expect(cellName(parseCell('в7', letters))).toBe('C7');
    expect(parseCell('B7', letters)).toBe(-1);
  });
});
