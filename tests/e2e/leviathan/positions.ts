/** A whole game on the normal map, but for its last action. */
export const WON_BUT_FOR_THE_LAST_RUN = `
  base e5, build factory e4, end, roll 2, build generator f5, run f5, run e4, end, roll 7
  build amplifier f4, run f4, run f5, run e4, end, roll 4, build generator f3, run f4
  run f5, run f3, run e4, run e4, end, roll 8, build cryo f2, run f4, run f5, run f3
  run f2, build generator g4, run g4, run e4, end, roll 7, build generator g2, run g2
  run f4, run f5, run f3, run g4, run f2, build amplifier g3, run e4, run f4, run e4, end
  roll 6, roll 4, build generator h3, run f4, run f5, run g3, run f3, run g4, run g2
  run h3, run f2, build generator e2, run e2, run e4, run f4, run e4, end, roll 9, roll 2
  run e2, run f4, run f5, run g3, run f3, run g4, run g2, run h3, run f2, build cryo e6
  run e6, build cryo d5, run d5, build cryo e3, run e3, run e4, build cryo d4`;

/** A cub under a hive's protection, in range of a gun. */
export const SKIRMISH = `Colony: base e5, amplifier f4, generator e4 f3, factory f5, gun g4, launcher d5, fort e5
Spawn: nest c1, hive i2, cub h3, metaboliser f1\nWalked: 12\nMaterials: 2`;

/** The Leviathan stands on e1, and three guns within its range share an amplifier. */
export const READY_TO_SLAY = `Colony: base e5, amplifier e2 d6, gun d2 f2 e3, generator c6 e6 d5 d7 f5 f6 g5 g6\nWalked: 5`;

/** Turn 6: a hive, a nest, an accelerator with its amplifier, and a cub on its way. */
export const UNDER_ATTACK = `base e5, build generator e4, end, roll 7, build factory f5, run e4, run f5, end, roll 3
  build amplifier f4, run f4, run e4, run f5, end, roll 5
  build gun f3, end, roll 1, build generator g4, end, roll 10`;

/** The orders that win the normal map in 8 turns, with the dice of seed 5. */
export const WINNING_ORDERS = `
  base e5, build factory e4, end, build generator f5, run f5, run e4, end, build amplifier f4
  run f4, run f5, run e4, end, build generator f3, run f4, run f5, run f3, run e4, run e4, end
  build cryo g3, run f4, run f5, run f3, run g3, build generator g4, run g4, run e4, end
  build amplifier e3, run f4, run f5, run g4, run e3, run f3, run g3, build generator d3, run d3
  run e4, run e3, run e4, end, build generator d2, run d2, run f4, run f5, run g4, run e3, run f3
  run d3, run g3, build generator c2, run c2, run e4, run e3, run f4, run e4, end, run d2, run f4
  run f5, run g4, run e3, run f3, run d3, build generator e2, run e2, run g3, build cryo e6, run e6
  build cryo d5, run d5, build cryo d4, run d4, build cryo g5, run g5`;
