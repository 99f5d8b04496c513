import { campaign } from '#worker/games/steam-diesel/campaign/index.ts';
import { coachNames } from '#worker/games/steam-diesel/coach/names.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { defineGameUi } from '#renderer/play/game-ui.ts';
import Backdrop from './campaign/Backdrop.svelte';
import Camp from './campaign/Camp.svelte';
import Report from './campaign/Report.svelte';
import Veterans from './campaign/Veterans.svelte';
import Cover from './Cover.svelte';
import { cue } from './words/cues.ts';
import { explainOutcome } from './words/outcome.ts';
import './palette.css';
import { tutorial } from './input/tutorial.ts';
import Rulebook from './rulebook/Rulebook.svelte';
import Screen from './Screen.svelte';
import SeatMark from './SeatMark.svelte';
import SetupForm from './setup/SetupForm.svelte';
import Summary from './Summary.svelte';
import { handicap, isFair } from './terms.ts';
import Thumbnail from './Thumbnail.svelte';
import { seatNames } from './words/names.ts';
import { workshop } from './workshop/index.ts';

export const steamDieselUi = defineGameUi({
  game: steamDiesel,
  name: { en: 'Steam and Diesel', ru: 'Пар и дизель' },
  tagline: {
    en: 'A war for mines and wells, where diesel is tough but only steam crosses the poisoned ground.',
    ru: 'Война за шахты и колодцы: техника с ДВС прочнее, но по отравленной земле пройдёт только пар.',
  },
  seatNames,
  turnName: {
    en: '{turn, plural, =0 {Deployment} other {Turn #}}',
    ru: '{turn, plural, =0 {Расстановка} other {Ход #}}',
  },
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
  puzzles: { ...coachNames, load: () => import('#resources/puzzles/steam-diesel.json') },
  cue,
  explainOutcome,
  handicap,
  isFair,
});
