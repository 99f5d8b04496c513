import { battlefield } from '../../../src-worker/rules/battlefield/index.ts';
import { describeGameContract } from '../suite.ts';

describeGameContract(battlefield, {
  'preset armies': {},
  'twelve squads a side, with ambush': { Budget: '800', Ambush: 'on', Clock: '20' },
});
