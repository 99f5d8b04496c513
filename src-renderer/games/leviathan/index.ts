import { campaign } from '#worker/games/leviathan/campaign/index.ts';
import { coachNames } from '#worker/games/leviathan/coach/names.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { nameOf } from '#worker/games/leviathan/rules/kinds.ts';
import { LADDER, levelOf } from '#worker/games/leviathan/rules/ladder.ts';
import { defineGameUi } from '#renderer/play/game-ui.ts';
import { sidesCalled } from '#renderer/players/side-names.ts';
import Backdrop from './campaign/Backdrop.svelte';
import Cover from './Cover.svelte';
import { cue } from './words/cues.ts';
import { explainOutcome } from './words/endings.ts';
import './palette.css';
import { tutorial } from './input/tutorial.ts';
import Rulebook from './rulebook/Rulebook.svelte';
import Screen from './Screen.svelte';
import SeatMark from './SeatMark.svelte';
import SetupForm from './setup/SetupForm.svelte';
import Summary from './Summary.svelte';
import Thumbnail from './Thumbnail.svelte';
import { words } from './words/words.ts';
import { workshop } from './workshop/index.ts';

export const leviathanUi = defineGameUi({
  game: leviathan,
  name: nameOf(null),
  tagline: words.tagline,
  seatNames: sidesCalled(workshop.rules.seatNames),
  turnName: words.turn,
  Cover,
  SeatMark,
  Thumbnail,
  SetupForm,
  Screen,
  Summary,
  Rulebook,
  cue,
  explainOutcome,
  levelOf,
  headersOf: (level) => LADDER[level],
  tutorial,
  campaign: { rules: campaign, Backdrop },
  workshop,
  puzzles: { ...coachNames, load: () => import('#resources/puzzles/leviathan.json') },
});
