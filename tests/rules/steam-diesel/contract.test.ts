import { steamDiesel } from '../../../src-worker/rules/steam-diesel/index.ts';
import { describeGameContract } from '../suite.ts';

const mayBeUnlisted = (text: string) => text === 'resign' || text.startsWith('move');

describeGameContract(steamDiesel, { skirmish: { Turns: '30' } }, { seeds: 3, mayBeUnlisted });
describeGameContract(steamDiesel, { '36x64': { Map: '36x64', Turns: '4' } }, { seeds: 1, mayBeUnlisted });
