import type { Phrase } from '#worker/core/phrase.ts';
import type { Deed } from '#worker/games/rocket-strike/rules/actions.ts';
import { sideNames as usualNames } from '#worker/games/rocket-strike/rules/board-words.ts';
import { pointsEn, pointsRu, spelt } from '#worker/games/rocket-strike/rules/number-words.ts';
import type { TaskKind } from '#worker/games/rocket-strike/rules/state.ts';
import { sidesCalled } from '#renderer/players/side-names.ts';

export { squadNames } from '#worker/games/rocket-strike/rules/board-words.ts';

export const sideNames = sidesCalled(usualNames);

export const taskNames: Readonly<Record<TaskKind, Phrase>> = {
  outpost: { en: 'Outpost', ru: 'Застава' },
  airdrop: { en: 'Airdrop', ru: 'Сброс груза' },
  informer: { en: 'Informer', ru: 'Осведомитель' },
};

export const taskAims: Readonly<Record<TaskKind, Phrase>> = {
  outpost: {
    en: `Outpost: hold it as ${spelt('outpostTurns')} turns in a row end, for ${pointsEn('outpostPoints')}.`,
    ru: `Застава: удержите её к концу ${spelt('outpostTurns', 'feminineGenitive')} ходов подряд и получите ${pointsRu('outpostPoints')}.`,
  },
  airdrop: {
    en: 'Airdrop: an unladen squad can claim an engine.',
    ru: 'Сброс груза: отряд без груза может забрать двигатель.',
  },
  informer: {
    en: 'Informer: he names one occupied cell of the enemy’s grid.',
    ru: 'Осведомитель: назовёт одну занятую клетку на поле противника.',
  },
};

export const deedNames: Readonly<Record<Deed, Phrase>> = {
  assemble: { en: 'Assemble the rocket', ru: 'Собрать ракету' },
  search: { en: 'Search for the hull', ru: 'Искать корпус' },
  meet: { en: 'Meet the Gunsmith', ru: 'Встретить Оружейника' },
  claim: { en: 'Claim the task', ru: 'Выполнить задачу' },
  takeShell: { en: 'Take a shell', ru: 'Взять мину' },
  takeEngine: { en: 'Take an engine', ru: 'Взять двигатель' },
  pickCrate: { en: 'Pick up the crate', ru: 'Поднять ящик' },
  pickEngine: { en: 'Pick up the engine', ru: 'Поднять двигатель' },
  pickShells: { en: 'Pick up shells', ru: 'Поднять мины' },
  drop: { en: 'Unload', ru: 'Оставить груз' },
};
