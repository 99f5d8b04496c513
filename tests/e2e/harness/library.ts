import type { Page } from '@playwright/test';
import type { Game } from '#worker/core/game.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import type { NewGame } from '#worker/protocol/bridge.ts';
import { createGame } from '#main/saves/games.ts';
import { Saves } from '#main/saves/saves.ts';
import { newGameOf } from '#renderer/play/saves.ts';

const SEED = 1;

/** A game that the script has played up to the start of `turn`. */
export function scriptedMatch(game: Game, turn: number) {
  const match = new Match(newOpening(game, {}, SEED));
  const bot = aiFor(game).createBot(match.opening.setup);
  const random = new Random(SEED);
  for (match.rollDice(); match.turn < turn && !match.outcome; match.rollDice()) {
    for (const action of bot.script(match.view(match.actor), random)) match.play(action);
  }
  return match;
}

/** A hotseat battle, as the library stores it. */
export function battle(title: string, turn = 1): NewGame {
  const seats = [{ kind: 'person' }, { kind: 'person' }] as const;
  return newGameOf(scriptedMatch(battlefield, turn), { title, seats });
}

/** Stores games in a data folder that no app is using, with a backup. `sql` then changes the saves alone. */
export async function fillLibrary(dataDir: string, games: readonly NewGame[], sql = '') {
  const saves = new Saves(dataDir);
  saves.write((database) => games.forEach((game) => createGame(database, game)));
  await saves.backUpChanges();
  saves.write((database) => database.exec(sql));
  saves.close();
}

export function savedGame(page: Page, title: string) {
  return page.getByTestId('saved-game').filter({ hasText: title });
}
