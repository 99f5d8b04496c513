import type { Phrase } from '#worker/core/phrase.ts';
import { MAP_SIZES, SIZE_IDS, type SizeId } from '#worker/games/steam-diesel/rules/map.ts';
import { say } from '#renderer/app/language.ts';

export const setupWords = {
  map: { en: 'Map', ru: 'Карта' },
  skirmish: { en: 'Skirmish', ru: 'Стычка' },
  reroll: { en: 'Another map', ru: 'Другая карта' },
  seed: { en: 'Map seed', ru: 'Номер карты' },
  budget: { en: 'Army points', ru: 'Очки на войско' },
  infantry: { en: 'Most infantry', ru: 'Предел пехоты' },
  turns: { en: 'Turn limit', ru: 'Предел ходов' },
  note: {
    en: 'Green ground is contaminated. Each side deploys in its tinted part, after the lots.',
    ru: 'Зелёная земля заражена. После жребия каждая сторона расставляет войско в своей части.',
  },
} satisfies Record<string, Phrase>;

export function sizeName(id: SizeId): Phrase {
  const name = `${MAP_SIZES[id].rows}×${MAP_SIZES[id].columns}`;
  return id === 'skirmish' ? setupWords.skirmish : { en: name, ru: name };
}

export function sizeOptions(): { value: SizeId; label: string }[] {
  return SIZE_IDS.map((value) => ({ value, label: say(sizeName(value)) }));
}
