import { campaign } from '../../../src-worker/rules/leviathan/campaign/index.ts';
import { leviathan } from '../../../src-worker/rules/leviathan/index.ts';
import { nameOf } from '../../../src-worker/rules/leviathan/names.ts';
import { difficultyOf } from '../../../src-worker/rules/leviathan/setup.ts';
import { defineFront } from '../../play/front.ts';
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

export const leviathanFront = defineFront({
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
