import { expect, test } from 'vitest';
import { DUEL, flawLines } from './sketches.ts';

const rows = (count: number, columns: string) =>
  Object.fromEntries(Array.from({ length: count }, (_, row) => [`Row-${row}`, columns]));
const many = (label: string) =>
  `${label} ${Array.from({ length: 61 }, (_, index) => `${8 + (index % 8)},${1 + (index >> 3)}`).join(' ')}`;
const west = (pieces: string) => ({ 'West-Start': `headquarters 2,8 ${pieces}` });

test.each<[Record<string, string>, RegExp]>([
  [{ Mines: 'west 2,0' }, /^! A map needs exactly 5 mines, and this one has 1/],
  [{ 'Row-0': '9' }, /^! A mine or well needs clean ground.*\[9,0]/],
  [{ 'Row-8': '2' }, /^! A headquarters needs clean ground.*\[2,8]/],
  [{ ...west('diesel-car 3,8'), 'Row-8': '3' }, /^! A diesel vehicle needs clean ground.*\[3,8]/],
  [{ Works: many('trench') }, /^! There are 61 blocks and trenches.*\[12,8]/],
  [west(many('infantry')), /^! West has 62 pieces/],
  [west('infantry 3,8 turret 5,8'), /^! The turret on 5,8 must stand next to West’s headquarters/],
  [{ 'East-Start': 'infantry 24,9' }, /^! East has no headquarters/],
  [west(''), /^! West has no unit/],
  [
    {
      ...rows(18, '0-1 3-6'),
      ...Object.fromEntries(Object.entries(rows(17, '0-6')).slice(1)),
      'West-Start': 'headquarters 10,8 infantry 9,8',
    },
    /^! West’s end of the map has too little/,
  ],
  [{ Deploys: 'west', 'West-Start': 'headquarters 10,8' }, /^\? West deploys in its tinted part.*\[10,8]/],
  [{ ...west('diesel-car 3,8'), ...rows(18, '16') }, /^\? East’s headquarters cannot be reached: .*\[25,9]/],
  [
    { ...west('diesel-car 3,8 infantry 4,8'), ...rows(18, '16') },
    /^\? East’s headquarters cannot be reached by diesel/,
  ],
  [
    { 'East-Start': 'headquarters 27,0 infantry 24,9', Works: 'block 26,0 26,1 27,1' },
    /^\? .* until a block is broken/,
  ],
  [
    { ...west('diesel-car 3,8'), Mines: 'neutral 2,0 25,17 9,0 18,17 13,0' },
    /^\? West’s diesel has no fuel.*\[3,8]/,
  ],
  [{ Objective: 'west sites 2' }, /^! West has met the objective/],
  [{ Objective: 'west deliver infantry 3,8' }, /^! West has met the objective.*\[3,8]/],
  [{ ...west('steam-car 3,8'), Objective: 'west sites 5' }, /^\? West must capture/],
  [{ Objective: 'west destroy steam-heavy' }, /^! The objective is about East’s steam heavy tank/],
  [{ Objective: 'west deliver infantry 25,9' }, /^! No soldier can ever stand on the goal.*\[25,9]/],
  [{ Deploys: 'west', Objective: 'west deliver infantry 5,5' }, /^\? The goal lies in the part/],
])('faulty mission %# has one flaw, in a designer’s words', (headers, flaw) => {
  expect(flawLines({ ...DUEL, ...headers })).toEqual([expect.stringMatching(flaw)]);
});

test('a sound mission has none', () => {
  expect(flawLines(DUEL)).toEqual([]);
});
