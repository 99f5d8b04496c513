import Radio from '~icons/game-icons/walkie-talkie';
import { JOURNAL_VERSION, journalSchema } from '#worker/games/rocket-strike/referee/journal.ts';
import { replay } from '#worker/games/rocket-strike/referee/replay.ts';
import { BLUE, pointsOf, RED } from '#worker/games/rocket-strike/rules/range/range.ts';
import { defineDesk } from '#renderer/desk/desk.ts';
import '../palette.css';
import { GAME } from './event-session.svelte.ts';
import Public from './Public.svelte';
import Screen from './Screen.svelte';
import Setup from './Setup.svelte';
import Watch from './Watch.svelte';
import { isUnderWay } from './watch.svelte.ts';
import { phaseNames, words } from './words/desk.ts';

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
