import { campaign } from '#worker/games/battlefield/campaign/index.ts';
import { coachNames } from '#worker/games/battlefield/coach/names.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { defineGameUi } from '#renderer/play/game-ui.ts';
import Backdrop from './campaign/Backdrop.svelte';
import Camp from './campaign/Camp.svelte';
import Report from './campaign/Report.svelte';
import Veterans from './campaign/Veterans.svelte';
import Cover from './Cover.svelte';
import { exchangeSides, handicap, isFair } from './terms.ts';
import Thumbnail from './Thumbnail.svelte';
import { cue, explainOutcome } from './words/cues.ts';
import './palette.css';
import { tutorial } from './input/tutorial.ts';
import Rulebook from './rulebook/Rulebook.svelte';
import Screen from './Screen.svelte';
import SeatMark from './SeatMark.svelte';
import SetupForm from './setup/SetupForm.svelte';
import Summary from './Summary.svelte';
import { SIDE_NAMES, words } from './words/screen.ts';
import { workshop } from './workshop/index.ts';

export const battlefieldUi = defineGameUi({
  game: battlefield,
  name: words.name,
  tagline: words.tagline,
  seatNames: SIDE_NAMES,
  turnName: words.turn,
  Cover,
  SeatMark,
  Thumbnail,
  SetupForm,
  Screen,
  Summary,
  Rulebook,
  tutorial,
  campaign: { rules: campaign, Backdrop, Camp, Report, Veterans },
  workshop,
  puzzles: { ...coachNames, load: () => import('#resources/puzzles/battlefield.json') },
  cue,
  explainOutcome,
  handicap,
  isFair,
  exchangeSides,
});
