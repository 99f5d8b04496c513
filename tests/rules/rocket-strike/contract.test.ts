import { rocketStrike } from '../../../src-worker/rules/rocket-strike/index.ts';
import { describeGameContract } from '../suite.ts';

describeGameContract(
  rocketStrike,
  { 'six hours': {}, 'three hours without immunity': { Hours: '3', Immunity: 'off' } },
  { seeds: 3 },
);
