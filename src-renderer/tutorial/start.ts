import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { LEVELS } from '#worker/protocol/levels.ts';
import { ask } from '#renderer/app/bridge.ts';
import { say } from '#renderer/app/language.ts';
import type { GameUi } from '#renderer/play/game-ui.ts';
import { openMatch } from '#renderer/play/open.ts';
import { freshSeed } from '#renderer/play/saves.ts';
import { COMPUTER, seatsAgainst } from '#renderer/play/seats.ts';
import { SetupDraft } from '#renderer/play/setup-draft.svelte.ts';
import { startDraft } from '#renderer/play/start.ts';
import { STEP_EXTRA } from './guide.svelte.ts';
import { LEARNER } from './tutorial.ts';
import { tutorialWords } from './words.ts';

const KIND = 'tutorial-offer';

export const [GENTLEST_LEVEL] = LEVELS;

/** True until the player has taken or declined the game's tutorial. */
export async function isTutorialOnOffer(ui: GameUi): Promise<boolean> {
  if (!ui.tutorial) return false;
  return ask('readDocument', KIND, ui.game.id).then(
    (answered) => answered === null,
    () => false,
  );
}

/** If this cannot be stored, the offer is only made once more, which is no reason to stop play. */
export async function closeTutorialOffer(ui: GameUi): Promise<void> {
  await ask('writeDocument', { kind: KIND, key: ui.game.id, version: 1, body: true }).catch(() => null);
}

export async function startTutorial(ui: GameUi): Promise<void> {
  const { game, tutorial, name } = ui;
  if (!tutorial) return;
  const match = new Match(newOpening(game, tutorial.headers, freshSeed()));
  for (const line of tutorial.prelude) match.playText(line);
  await closeTutorialOffer(ui);
  await openMatch(match, {
    title: say(tutorialWords.title, { game: name }),
    seats: seatsAgainst(game, LEARNER, { ...COMPUTER, level: GENTLEST_LEVEL }),
    extras: { [STEP_EXTRA]: 0 },
  });
}

/** The game that a tutorial ends by offering. */
export function startGentlestGame(ui: GameUi): Promise<void> {
  return startDraft(ui, new SetupDraft(ui, GENTLEST_LEVEL));
}
