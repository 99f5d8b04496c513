import { describe, expect, test } from 'vitest';
import { PLACES } from '#worker/games/battlefield/campaign/places.ts';
import { isAttack } from '#worker/games/battlefield/rules/events.ts';
import { isInZone, SIDES } from '#worker/games/battlefield/rules/field.ts';
import {
  firstSquadOf,
  healthOf,
  placeOf,
  setOutcome,
  squadsOf,
  zoneColumnsOf,
} from '#worker/games/battlefield/rules/state.ts';
import { partWay } from '#renderer/games/battlefield/board/blows/moment.ts';
import { NUMBER_BOX, numberedBlows, numberSpotOf } from '#renderer/games/battlefield/board/blows/numbers.ts';
import { remainsOf } from '#renderer/games/battlefield/board/blows/remains.ts';
import { finaleOf } from '#renderer/games/battlefield/board/ending/finale.ts';
import { CELL, centreOf, WIDTH } from '#renderer/games/battlefield/board/layout.ts';
import { isClearOfField } from '#renderer/games/battlefield/board/ground/layout.ts';
import { sceneryOf } from '#renderer/games/battlefield/board/ground/places/index.ts';
import { SCENES } from '#renderer/games/battlefield/board/scenes.ts';
import { A, B, Battle } from '../rules/battle.ts';

const skirmish = () =>
  new Battle('riders 10, archers 4, archers 20', 'spearmen 20, slingers 2', {
    'Start-A': '34, 24, 45',
    'Start-B': '35, 47',
  });

describe('scenery', () => {
  test.each(Object.keys(PLACES))('nothing stands in the field at %s', (place) => {
    const props = sceneryOf({ place })!.props.flat();
    expect(props.length).toBeGreaterThan(20);
    expect(props.filter((thing) => !isClearOfField(thing)).map(({ x, y }) => [x, y])).toEqual([]);
  });

  test('free play and an unknown place have none', () => {
    expect([sceneryOf({}), sceneryOf({ place: 'constructor' })]).toEqual([null, null]);
  });
});

describe('blows', () => {
  test('a strike tells before the answer does', () => {
    const battle = skirmish().march('34 35');
    const before = battle.state.slice();
    const [strike] = battle.play('strike 35').events.filter(isAttack);
    const shown = partWay(before, [strike]);
    expect(healthOf(shown, firstSquadOf(B))).toBe(battle.health(B, 35));
    expect(healthOf(shown, firstSquadOf(A))).toBe(healthOf(before, firstSquadOf(A)));
    expect(healthOf(before, firstSquadOf(B))).toBeGreaterThan(battle.health(B, 35));
  });

  test('both numbers of an exchange show, apart, and above the squads’ own', () => {
    const spots = numberedBlows(skirmish().play('move 34 35; strike 35').events).map(numberSpotOf);
    expect(Math.abs(spots[0].x - spots[1].x)).toBeGreaterThanOrEqual(NUMBER_BOX.width);
    expect(spots[0].y + NUMBER_BOX.height / 2).toBeLessThan(centreOf(35).y);
  });

  test('a number gives way to a newer one, and to a squad that crosses it', () => {
    const shooters = (lines: string) => numberedBlows(skirmish().play(lines).events).map(({ from }) => from);
    expect(shooters('shoot 24 35; shoot 45 35')).toEqual([45]);
    expect(shooters('shoot 24 35; shoot 45 47')).toEqual([24, 45]);
    expect(shooters('shoot 45 35; move 24 25')).toEqual([45]);
    expect(shooters('shoot 45 35; move 24 25; move 34 33; move 33 23')).toEqual([45]);
    expect(shooters('shoot 45 35; move 24 25; move 34 24')).toEqual([]);
  });

  test('arms and arrows stay in the cell where they fell', () => {
    const { arms, missiles } = remainsOf(skirmish().play('shoot 45 47').events);
    expect(arms).toMatchObject([{ side: B, type: 'slingers' }]);
    expect(missiles).toHaveLength(3);
    for (const { x, y } of [...arms, ...missiles])
      expect([y, x].map((at) => Math.floor(at / CELL))).toEqual([4, 7]);
  });

  test('a cell keeps only its latest volleys', () => {
    const battle = skirmish();
    for (let round = 0; round < 4; round++) battle.play('shoot 24 35').pass();
    const latest = battle.events.filter(isAttack).slice(-2);
    expect(remainsOf(battle.events)).toEqual(remainsOf(latest));
  });
});

describe('the ending', () => {
  function ended(winner: number, cause: Parameters<typeof setOutcome>[2], { state } = skirmish()) {
    setOutcome(state, winner, cause);
    return finaleOf(state)!;
  }

  test('waits for the end', () => expect(finaleOf(skirmish().state)).toBeNull());

  test.each([
    ['camp', ['flies', 'falls'], 1],
    ['chief', ['flies', 'falls'], 1],
    ['resigned', ['replaced', 'white'], 0],
    ['held', ['replaced', 'lowered'], 0],
    ['conceded', ['flies', 'lowered'], 0.5],
  ] as const)('fits a win by %s', (cause, fates, across) => {
    const finale = ended(A, cause);
    expect(finale).toMatchObject({ fates, standards: [{ side: A }] });
    expect(finale.standards[0].x / WIDTH).toBeCloseTo(across, 1);
  });

  test('raises both standards after a draw', () => {
    const finale = finaleOf(
      new Battle('riders 5', 'riders 5', { Rounds: '1' }).deploy('30', '39').pass().state,
    );
    expect(finale).toMatchObject({ fates: ['flies', 'flies'], standards: [{ side: A }, { side: B }] });
  });

  test('flies the standard clear of the squads', () => {
    const heightOver = (cells: string) =>
      ended(A, 'camp', new Battle('riders 5', 'riders 5, riders 5').deploy('30', cells)).standards[0].height;
    expect(['39 49', '39 18', '09 19'].map(heightOver)).toEqual([200, 300, 100]);
  });
});

test.each([2, 3, 4, 5])('the rulebook’s pictures have zones of %i columns', (columns) => {
  for (const scene of Object.values(SCENES)) expect(zoneColumnsOf(scene(columns).view)).toBe(columns);
  const { view } = SCENES.formation(columns);
  for (const side of SIDES)
    for (const squad of squadsOf(view, side))
      expect(isInZone(side, placeOf(view, squad), columns)).toBe(true);
});
