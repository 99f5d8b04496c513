import type { Phrase } from '#worker/core/phrase.ts';
import { KIND_NAMES, type Kind } from './things.ts';

const names: Readonly<Record<string, Phrase>> = {
  empty: { en: 'Empty cell', ru: 'Пустая клетка' },
  base: { en: 'Base', ru: 'База' },
  gun: { en: 'Gun', ru: 'Пулемёт' },
  launcher: { en: 'Launcher', ru: 'Ракетный комплекс' },
  silo: { en: 'Silo', ru: 'Ракетная шахта' },
  generator: { en: 'Generator', ru: 'Генератор' },
  factory: { en: 'Factory', ru: 'Завод' },
  amplifier: { en: 'Amplifier', ru: 'Усилитель' },
  cryo: { en: 'Cryo chamber', ru: 'Криокамера' },
  fort: { en: 'Fort', ru: 'Укрепление' },
  module: { en: 'Module', ru: 'Строительный модуль' },
  'enemy-amplifier': { en: 'Enemy amplifier', ru: 'Вражеский усилитель' },
  hive: { en: 'Hive', ru: 'Улей' },
  nest: { en: 'Nest', ru: 'Гнездо' },
  accelerator: { en: 'Accelerator', ru: 'Ускоритель' },
  metaboliser: { en: 'Metaboliser', ru: 'Метаболизатор' },
  cub: { en: 'Cub', ru: 'Детёныш' },
};

/** Null names the Leviathan. */
export function nameOf(kind: Kind | null): Phrase {
  return kind === null ? { en: 'Leviathan', ru: 'Левиафан' } : names[KIND_NAMES[kind]];
}
