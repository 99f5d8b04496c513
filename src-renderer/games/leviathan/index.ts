import { campaign } from '#worker/games/leviathan/campaign/index.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { nameOf } from '#worker/games/leviathan/rules/names.ts';
import { difficultyOf } from '#worker/games/leviathan/rules/setup.ts';
import { defineGameUi } from '#renderer/play/game-ui.ts';
import Backdrop from './Backdrop.svelte';
import Cover from './Cover.svelte';
import { cue } from './cues.ts';
import { explainOutcome, explainPlan } from './explanations.ts';
import './palette.css';
import Rulebook from './Rulebook.svelte';
import Screen from './Screen.svelte';
import SeatMark from './SeatMark.svelte';
import SetupForm from './SetupForm.svelte';
import Summary from './Summary.svelte';
import Thumbnail from './Thumbnail.svelte';
import { tutorial } from './tutorial.ts';
import { words } from './words.ts';

export const leviathanUi = defineGameUi({
  game: leviathan,
  name: nameOf(null),
  tagline: words.tagline,
  seatNames: [words.colony],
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
  explainPlan,
  levelOf: difficultyOf,
  tutorial,
  campaign: { rules: campaign, Backdrop },
});
