import { expect, test } from 'vitest';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { ReplayIndex } from '#worker/core/replay-index.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { cue } from '#renderer/games/steam-diesel/words/cues.ts';
import { logWords } from '#renderer/games/steam-diesel/words/story.ts';
import { latestLines } from '#renderer/play/session/log-lines.ts';
import { midGame } from '../core/positions.ts';

test('income is filed under the turn that it is paid for, in play and in a replay', () => {
  const sample = midGame('steam-diesel');
  const { setup } = sample.opening;
  const match = new Match(newOpening(steamDiesel, sample.game.writeSetup(setup), sample.opening.seed));
  for (const { text } of sample.log) if (match.turn < 3) match.playText(text);
  const { events } = new ReplayIndex(match);
  const incomeTurns = (position: number) =>
    latestLines(match, position, (index) => events[index].map((event) => cue(event, match.opening.setup)))
      .filter(({ line }) => line.phrase === logWords.turn)
      .map(({ turn }) => turn);

  expect(incomeTurns(match.log.length)).toEqual([1, 1, 2, 2, 3]);
  expect(incomeTurns(match.log.findIndex(({ turn }) => turn === 2))).toEqual([1, 1, 2]);
});
