import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { describeGameContract } from '#tests/core/suite.ts';

const mayBeUnlisted = (text: string) => text === 'resign' || text.startsWith('move');

describeGameContract(steamDiesel, { skirmish: { Turns: '30' } }, { seeds: 3, mayBeUnlisted });
describeGameContract(steamDiesel, { '36x64': { Map: '36x64', Turns: '4' } }, { seeds: 1, mayBeUnlisted });
