import type { Page } from '@playwright/test';
import type { NewGame } from '../../../src-main/bridge.ts';
import { createGame } from '../../../src-main/saves/games.ts';
import { Saves } from '../../../src-main/saves/saves.ts';
import { newGameOf } from '../../../src-renderer/play/saves.ts';
import { tacticsFor } from '../../../src-worker/players/registry.ts';
import { battlefield } from '../../../src-worker/rules/battlefield/index.ts';
import { Match } from '../../../src-worker/rules/match.ts';
import { newOpening } from '../../../src-worker/rules/opening.ts';
import { Random } from '../../../src-worker/rules/random.ts';
import type { Game } from '../../../src-worker/rules/rules.ts';

const SEED = 1;

/** A game that the script has played up to the start of `turn`. */
export function scriptedMatch(game: Game, turn: number) {
  const match = new Match(newOpening(game, {}, SEED));
  const mind = tacticsFor(game).createMind(match.opening.setup);
  const random = new Random(SEED);
  for (match.rollDice(); match.turn < turn && !match.outcome; match.rollDice()) {
    for (const action of mind.script(match.view(match.actor), random)) match.play(action);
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
