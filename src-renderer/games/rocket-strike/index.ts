import type { Outcome } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { campaign } from '#worker/games/rocket-strike/campaign/index.ts';
import { coachNames } from '#worker/games/rocket-strike/coach/names.ts';
import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
import { enemyOf, pointsOf, RED } from '#worker/games/rocket-strike/rules/range/range.ts';
import type { State } from '#worker/games/rocket-strike/rules/state.ts';
import { defineGameUi } from '#renderer/play/game-ui.ts';
import { wordingFor } from '#renderer/players/side-names.ts';
import Backdrop from './campaign/Backdrop.svelte';
import Cover from './Cover.svelte';
import { cue } from './words/cues.ts';
import './palette.css';
import { tutorial } from './input/tutorial.ts';
import Rulebook from './rulebook/Rulebook.svelte';
import Screen from './Screen.svelte';
import SeatMark from './SeatMark.svelte';
import SetupForm from './setup/SetupForm.svelte';
import { handicap, isFair } from './terms.ts';
import Thumbnail from './Thumbnail.svelte';
import { goalWords } from './words/goals.ts';
import { sideNames } from './words/names.ts';
import { screenWords } from './words/screen.ts';
import { workshop } from './workshop/index.ts';

function explainOutcome({ winner, cause }: Outcome, view: State): Message {
  const { range, setup } = view;
  if (winner === null) return { phrase: screenWords.drawn, values: { most: pointsOf(range, RED) } };
  const loser = enemyOf(winner);
  if (cause === 'resignation') {
    const side = sideNames[loser];
    return { phrase: wordingFor(side, screenWords.resigned), values: { side } };
  }
  if (setup.goal) return { phrase: goalWords.ended, values: { met: winner === RED } };
  const values = { side: sideNames[winner], most: pointsOf(range, winner), least: pointsOf(range, loser) };
  return { phrase: screenWords.won, values };
}

export const rocketStrikeUi = defineGameUi({
  game: rocketStrike,
  name: screenWords.name,
  tagline: screenWords.tagline,
  seatNames: sideNames,
  turnName: screenWords.turn,
  Cover,
  SeatMark,
  Thumbnail,
  SetupForm,
  Screen,
  Rulebook,
  tutorial,
  campaign: { rules: campaign, Backdrop },
  workshop,
  puzzles: { ...coachNames, load: () => import('#resources/puzzles/rocket-strike.json') },
  cue,
  explainOutcome,
  handicap,
  isFair,
});
