import { expect, test } from 'vitest';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { tidyName } from '#worker/protocol/players.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import { explainOutcome } from '#renderer/games/battlefield/words/cues.ts';
import { SIDE_NAMES, words } from '#renderer/games/battlefield/words/screen.ts';
import type { GameUi } from '#renderer/play/game-ui.ts';
import { shownTitle } from '#renderer/play/titles.ts';
import { showNames } from '#renderer/players/side-names.ts';

const { state, opening } = new Match(newOpening(battlefield, {}, 1));

function ending(winner: number) {
  const { phrase, values } = explainOutcome({ winner, cause: 'camp' }, state, opening.setup);
  return (['en', 'ru'] as const).map((language) => formatPhrase(language, phrase, values));
}

test('a side goes by its player’s name while their game is on show, in words that suit anybody', () => {
  const name = "O'Neil {x} <b>";
  const hide = showNames({ sides: SIDE_NAMES, nameAt: (seat) => (seat === 0 ? name : '') });
  expect(ending(0)).toEqual([`${name} took the enemy camp.`, `${name} берёт лагерь противника.`]);
  expect(ending(1)).toEqual(['Side B took the enemy camp.', 'Сторона Б взяла лагерь противника.']);
  hide();
  expect(ending(0)[0]).toBe('Side A took the enemy camp.');
});

test('a name is one short line, cut between characters', () => {
  expect(tidyName('  Anna\n\tMaria ')).toBe('Anna Maria');
  expect(tidyName('🙂'.repeat(30))).toBe('🙂'.repeat(20));
});

test('a title that the app gave follows the language, and a typed one does not', () => {
  const ui = { name: words.name, turnName: words.turn } as GameUi;
  const titles = ['Battlefield', 'Tutorial: Battlefield', 'What if · Round 3 · Battlefield', 'Battlefield 2'];
  settings.current = { ...settings.current, language: 'ru' };
  const russian = titles.map((title) => shownTitle(ui, title));
  expect(russian).toEqual([
    'Поле боя',
    'Обучение: Поле боя',
    'Вариант · Раунд 3 · Поле боя',
    'Battlefield 2',
  ]);
  settings.current = { ...settings.current, language: 'en' };
  expect(russian.map((title) => shownTitle(ui, title))).toEqual(titles);
});
