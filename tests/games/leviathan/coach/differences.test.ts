import { expect, test } from 'vitest';
import { compare } from '#worker/games/leviathan/coach/differences.ts';
import { coachNames } from '#worker/games/leviathan/coach/names.ts';
import { scene, textOf } from './scenes.ts';

function differences(headers: string, worse: string, better: string) {
  const line = scene(headers);
  return compare(line(worse), line(better)).sort((one, other) => other.weight - one.weight);
}

/** The weightiest difference: its idea, fault and remedy. */
function told(headers: string, worse: string, better: string) {
  const found = differences(headers, worse, better);
  for (const { idea, fault, remedy, concern } of found) {
    expect(coachNames.ideas).toHaveProperty(idea);
    [fault, remedy, concern].forEach(textOf);
  }
  const [{ idea, fault, remedy }] = found;
  return `${idea}: ${textOf(fault).en} / ${textOf(remedy).en}`;
}

const END = 'end, roll 7';
const CUB = 'Colony: base e5, gun f5, generator d5; Spawn: cub e7';
const GUARD = `run d5, guard f5, guard f5, ${END}`;
const CHAMBERS = 'Colony: base e5, cryo e4 e6, generator d5 d4 d6; House: cryo.needed 2';

test.each([
  [
    'a missed win by cryo',
    `${CHAMBERS}; Deadline: 1`,
    'run d5, run e4, end',
    'run d5, run d4, run d6, run e4, run e6',
    'cryo: You could have won in this turn, but you run only 1 of the 2 cryo chambers needed. It was the last turn. / This runs 2 cryo chambers, and wins the game.',
  ],
  [
    'a missed win by hits',
    'Colony: base e5, silo e4, generator d5 d4 d6; Walked: 3; House: leviathan.armour 5',
    END,
    'run d5, run d4, run d6, fire e4 leviathan',
    'hits: You could have won in this turn, but the Leviathan takes none of the 5 hits needed. / This lands 5 hits on the Leviathan, and wins the game.',
  ],
  [
    'a missing guard',
    CUB,
    'end',
    GUARD,
    'guard: The cub at e7 meets no guard. It crawls to e6 and explodes, destroying the base at e5. / The guard at f5 shoots the cub before it explodes. The base at e5 survives.',
  ],
  [
    'too few guards',
    CUB,
    'guard f5, end',
    GUARD,
    'guard: The cub at e7 is too much for your guards. It crawls to e6 and explodes, destroying the base at e5. / The guard at f5 shoots the cub before it explodes. The base at e5 survives.',
  ],
  [
    'a cub that could be blocked',
    'Colony: base e5; Spawn: cub e7',
    'end',
    `build generator e6, ${END}`,
    'cub: The cub at e7 crawls to e6 and explodes, destroying the base at e5. / The generator at e6 is given up to set off the cub early. The base at e5 survives.',
  ],
  [
    'a cub that is let through',
    'Colony: base e3, gun f7, generator d3; Spawn: cub e9',
    END,
    `run d3, guard f7, guard f7, ${END}`,
    'guard: No guard shoots the cub at e9, so it crawls on toward the base. / The guard at f7 shoots the cub before it explodes.',
  ],
  [
    'a base without a fort',
    'Colony: base e5; Spawn: hive e7; House: hive.capacity 1',
    'end',
    `build fort e5, ${END}`,
    'fort: The hive at e7 destroys the base at e5. / A fort raises the armour to 3. The base at e5 survives.',
  ],
  [
    'a hive left alive',
    'Colony: base e5, gun e6, generator d5; Spawn: hive e8',
    END,
    `run d5, fire e6 e8, fire e6 e8, ${END}`,
    'lair: The hive at e8 is left alive. It destroys the gun at e6. / The gun at e6 destroys the hive at e8. The gun at e6 survives.',
  ],
  [
    'a build that provokes',
    'Colony: base e5, gun e4, generator d5; Spawn: nest e6',
    'build gun d4',
    `run d5, fire e4 e6, fire e4 e6, ${END}`,
    'lair: Your build provokes an attack. The nest at e6 is left alive. It destroys the base at e5. / The gun at e4 destroys the nest at e6. The base at e5 survives.',
  ],
  [
    'a site in a hive’s reach',
    'Colony: base e5; Spawn: hive e8',
    `build generator e6, ${END}`,
    `build generator e4, ${END}`,
    'lair: You build on an unsafe site. The hive at e8 destroys the generator at e6. / This builds a generator at e4 instead.',
  ],
  [
    'a cub from the dice',
    'Colony: base d2, gun e2, generator d3',
    'end, roll 10',
    'run d3, guard e2, guard e2, end, roll 10',
    'guard: A die can bring a cub at c1, which explodes at d1 and destroys the base at d2. / The guard at e2 can shoot such a cub before it explodes. The base at d2 can then survive.',
  ],
  [
    'a risk that these dice hide',
    'Colony: base d2, gun e2, generator d3',
    END,
    `run d3, guard e2, guard e2, ${END}`,
    'risk: This leaves the base to the dice: it can fall in the Leviathan’s turn, with a chance of 10%. / This keeps the base safe on any die.',
  ],
  [
    'a building in the monster’s way',
    'Colony: base e5, gun b2',
    'build generator b1, end',
    `build generator e4, ${END}`,
    'path: You build on an unsafe site. The generator at b1 stands in the Leviathan’s way, and is crushed. / This builds a generator at e4 instead.',
  ],
  [
    'a walk that could be stopped',
    'Colony: base e5, gun a2',
    END,
    'build fort a1, end',
    'path: The Leviathan walks on to c1, though it could be stopped 2 cells sooner. / The fort at a1 is given up to stop the Leviathan’s walk there.',
  ],
  [
    'spawn that is only wounded',
    'Colony: base e5, launcher e6, generator d5 d4 d6; Spawn: metaboliser e8',
    'run d5, fire e6 e8, end, roll 7',
    'run d5, run d4, run d6, fire e6 e8, fire e6 e8, end, roll 7',
    'spawn: The metaboliser at e8 takes only 1 of the 2 hits needed, and they are wiped as the turn ends. A metaboliser makes the Leviathan roll for spawn more often. / The launcher at e6 destroys the metaboliser at e8.',
  ],
  [
    'a generator away from the amplifier',
    'Colony: base e5, amplifier e4, generator d4',
    `build generator e6, ${END}`,
    `build generator f4, ${END}`,
    'amplifier: The generator at e6 has no amplifier beside it. At f4 it would have 1, and each adds to its runs. / This builds a generator at f4. With the amplifier beside it, it gives 2 energy a run.',
  ],
  [
    'an amplifier with little to mark',
    'Colony: base e5, generator d5 e4; Materials: 1',
    `build amplifier c5, ${END}`,
    `build amplifier d4, ${END}`,
    'amplifier: The amplifier at c5 has only 1 building beside it to mark. At d4 it would mark 2 for the same energy. / This builds an amplifier at d4. One run of it adds 1 to each of the 2 buildings beside it.',
  ],
  [
    'less energy',
    'Colony: base e5',
    `build gun e6, ${END}`,
    `build generator e6, ${END}`,
    'energy: You build a gun at e6. Next turn the colony can make 1 energy, where it could have made 2. / This builds a generator at e6. Next turn the colony can make 2 energy.',
  ],
  [
    'an idle factory',
    'Colony: base e5, generator d5, factory e4',
    END,
    `run d5, run e4, ${END}`,
    'factories: The factory at e4 has a run left, and you could still make 1 material. Unspent energy is lost when the turn ends. / This makes 1 material in the factories.',
  ],
  [
    'wasted energy',
    'Colony: base e5, gun e4',
    END,
    `guard e4, ${END}`,
    'energy: You leave 1 energy unused, and it does not carry over to the next turn. / This leaves no energy unused.',
  ],
  [
    'wasted hits',
    'Colony: base e5, gun c2; Walked: 3',
    `fire c2 leviathan, ${END}`,
    END,
    'hits: You spend energy on 2 hits at the Leviathan, and they are wiped as the turn ends: it takes 25 in one turn to kill it. / This spends nothing on a volley that cannot win.',
  ],
  [
    'an unused build',
    'Colony: base e5',
    END,
    `build fort e5, ${END}`,
    'builds: You leave a build unused, and builds do not carry over to the next turn. / This builds a fort at e5. It then takes 3 hits in one turn to destroy what stands there.',
  ],
  [
    'no step toward cryo',
    'Colony: base e5; Materials: 2',
    END,
    `build cryo e4, ${END}`,
    'cryo: You build nothing. That leaves the colony with no cryo chamber, where it could have 1. / This builds a cryo chamber at e4. It is number 1 of the 5 that must run in one turn to win.',
  ],
  [
    'no weapon in a hunt',
    'Colony: base e5; Goal: hits',
    `build factory e4, ${END}`,
    `build gun e4, ${END}`,
    'weapons: You build a factory at e4. That leaves the colony with no weapon, where it could have 1. / This builds a gun at e4. It can shoot spawn, or stand guard, within 2 cells. As things stand, the Leviathan stops in its range in 12 turns.',
  ],
  [
    'a chamber too soon',
    'Colony: base e5; Materials: 2',
    `build cryo e4, ${END}`,
    END,
    'savings: The cryo chamber at e4 costs 3 materials and does not run in this turn. You end with none in store, where you could have 3. / This keeps 3 materials for the next turn.',
  ],
  [
    'a win next turn',
    'Colony: base e5, cryo e4 e6 f5, generator d5 d4 d6; House: cryo.needed 3',
    `build fort e5, ${END}`,
    `build generator f4, ${END}`,
    'energy: You build a fort at e5. Next turn the colony can make 4 energy, where it could have made 5. / This builds a generator at f4. Next turn the colony can make 5 energy. You can then win with cryo chambers in your next turn.',
  ],
])('%s', (_, headers, worse, better, expected) => {
  expect(told(headers, worse, better)).toBe(expected);
});

test('a hint tells of the danger and points at the defender, without the answer', () => {
  const [{ concern, piece }] = differences(CUB, 'end', GUARD);
  expect(textOf(concern).en).toBe('The base at e5 will be lost in the Leviathan’s turn, unless you act.');
  expect(piece?.thing).toBe('cell-f5');
  expect(textOf(piece!.text)).toEqual({ en: 'Look at the gun at f5.', ru: 'Посмотрите на пулемёт на f5.' });
});

test('Russian puts the victim in the accusative', () => {
  expect(textOf(differences(CUB, 'end', GUARD)[0].fault).ru).toBe(
    'Детёныш на e7 не встречает дежурных и взрывается на e6, уничтожая базу на e5.',
  );
});

test('a turn that loses the game is better in nothing', () => {
  expect(differences(CUB, GUARD, 'build generator d4, end')).toEqual([]);
});
