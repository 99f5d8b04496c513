import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { describeGameContract } from '#tests/core/suite.ts';

describeGameContract(battlefield, {
  'preset armies': {},
  'twelve squads a side, with ambush': { Budget: '800', Ambush: 'on', Clock: '20' },
  'a mission’s terms': {
    Rounds: '12',
    Hold: 'A',
    Points: '6',
    'Chief-B': '2',
    'Start-B': '39, 25',
    'Style-B': 'bold',
  },
});
