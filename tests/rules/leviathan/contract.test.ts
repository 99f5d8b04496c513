import { leviathan } from '../../../src-worker/rules/leviathan/index.ts';
import { describeGameContract } from '../suite.ts';

describeGameContract(leviathan, {
  normal: {},
  hard: { Size: '7', 'Undo-Rolls': 'on' },
  'the largest siege': { Size: '21', Siege: '20' },
});
