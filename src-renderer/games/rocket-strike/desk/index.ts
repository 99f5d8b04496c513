import Radio from '~icons/game-icons/walkie-talkie';
import { JOURNAL_VERSION, journalSchema } from '../../../../src-worker/rules/rocket-strike/desk/journal.ts';
import { replay } from '../../../../src-worker/rules/rocket-strike/desk/replay.ts';
import { BLUE, pointsOf, RED } from '../../../../src-worker/rules/rocket-strike/range/range.ts';
import { defineDesk } from '../../../desk/desk.ts';
import '../palette.css';
import Public from './Public.svelte';
import Screen from './Screen.svelte';
import { GAME } from './session.svelte.ts';
import Setup from './Setup.svelte';
import { isUnderWay } from './watch.svelte.ts';
import Watch from './Watch.svelte';
import { phaseNames, words } from './words.ts';

export const eventDesk = defineDesk({
  game: GAME,
  name: words.name,
  purpose: words.purpose,
  icon: Radio,
  start: words.newEvent,
  kind: 'rocket-strike-event',
  version: JOURNAL_VERSION,
  schema: journalSchema,
  summarise(journal, now) {
    const { clock, range } = replay(journal, now).field;
    const values = {
      phase: phaseNames[clock.phase],
      first: pointsOf(range, RED),
      second: pointsOf(range, BLUE),
    };
    return { phrase: words.summary, values };
  },
  Setup,
  Screen,
  timekeeper: { isUnderWay, Watch },
  Public,
});
