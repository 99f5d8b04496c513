import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
import { describeGameContract } from '#tests/core/suite.ts';

describeGameContract(
  rocketStrike,
  {
    'six hours': {},
    'three hours without immunity': { Hours: '3', Immunity: 'off' },
    'a mission': {
      Hours: '2',
      Starter: 'blue',
      'Squads-Red': 'mortar 3 shells, red-wood crate',
      'Points-Blue': '5',
      Wrecked: 'radar',
      Goal: 'score 10',
    },
  },
  { seeds: 3 },
);
