import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { describeGameContract } from '#tests/core/suite.ts';

describeGameContract(leviathan, {
  normal: {},
  hard: { Size: '7', 'Undo-Rolls': 'on' },
  'a set position': {
    Goal: 'purge',
    Deadline: '9',
    Colony: 'base e5, gun e4, fort e4',
    Spawn: 'hive c1, cub a9',
  },
  'the largest siege': { Size: '21', Siege: '20' },
});
