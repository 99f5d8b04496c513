import { verbatim, type Phrase } from '#worker/core/phrase.ts';
import type { TroopId } from '../rules/troops.ts';

/** Saved squads hold a place in their type's list, so no list may change its order or its length. */
const NAMES: Readonly<Record<TroopId, readonly Phrase[]>> = {
  clubmen: [
    { en: 'The Threshers', ru: 'Молотильщики' },
    { en: 'Oak Knots', ru: 'Дубовые сучья' },
    { en: 'The Bears', ru: 'Медведи' },
    { en: 'Miller’s Lads', ru: 'Мельничные' },
    { en: 'The Stumps', ru: 'Коряги' },
    { en: 'The Wedding Guests', ru: 'Сваты' },
    { en: 'Tar Boilers', ru: 'Смолокуры' },
    { en: 'The Woodpeckers', ru: 'Дятлы' },
  ],
  spearmen: [
    { en: 'The Hedgehogs', ru: 'Ежи' },
    { en: 'The Hayforks', ru: 'Вилы' },
    { en: 'Blackthorn', ru: 'Терновник' },
    { en: 'The Herons', ru: 'Цапли' },
    { en: 'Boar Spears', ru: 'Рогатины' },
    { en: 'The Ferrymen', ru: 'Паромщики' },
    { en: 'The Ruffes', ru: 'Ерши' },
    { en: 'The Thistles', ru: 'Чертополох' },
  ],
  swordsmen: [
    { en: 'The Smith’s Sons', ru: 'Кузнецовы дети' },
    { en: 'The Reapers', ru: 'Жнецы' },
    { en: 'The Badgers', ru: 'Барсуки' },
    { en: 'Red Shields', ru: 'Червлёные щиты' },
    { en: 'The Anvils', ru: 'Наковальни' },
    { en: 'Sworn Brothers', ru: 'Побратимы' },
    { en: 'The Aurochs', ru: 'Туры' },
    { en: 'The Greybeards', ru: 'Седые бороды' },
  ],
  riders: [
    { en: 'The Swifts', ru: 'Стрижи' },
    { en: 'Dapple Greys', ru: 'Серые в яблоках' },
    { en: 'The Drovers', ru: 'Табунщики' },
    { en: 'The Blizzard', ru: 'Метель' },
    { en: 'The Gyrfalcons', ru: 'Кречеты' },
    { en: 'Lucky Horseshoes', ru: 'Подковы' },
    { en: 'The Post Riders', ru: 'Ямщики' },
    { en: 'Feather Grass', ru: 'Ковыль' },
  ],
  slingers: [
    { en: 'The Sparrows', ru: 'Воробьи' },
    { en: 'Shepherd Boys', ru: 'Подпаски' },
    { en: 'The Hailstones', ru: 'Градины' },
    { en: 'Dried Peas', ru: 'Горох' },
    { en: 'The Magpies', ru: 'Сороки' },
    { en: 'The Scarecrows', ru: 'Пугала' },
    { en: 'River Pebbles', ru: 'Голыши' },
    { en: 'The Crickets', ru: 'Сверчки' },
  ],
  javelineers: [
    { en: 'The Hornets', ru: 'Шершни' },
    { en: 'Pike Fishers', ru: 'Щукари' },
    { en: 'The Lynxes', ru: 'Рыси' },
    { en: 'The Splinters', ru: 'Занозы' },
    { en: 'The Raftsmen', ru: 'Плотогоны' },
    { en: 'The Kingfishers', ru: 'Зимородки' },
    { en: 'The Nettles', ru: 'Крапива' },
    { en: 'The Gadflies', ru: 'Оводы' },
  ],
  archers: [
    { en: 'Squirrel Hunters', ru: 'Белковщики' },
    { en: 'Grey Geese', ru: 'Серые гуси' },
    { en: 'The Beekeepers', ru: 'Бортники' },
    { en: 'Slanting Rain', ru: 'Косой дождь' },
    { en: 'The Hawks', ru: 'Ястребы' },
    { en: 'The Foresters', ru: 'Лесники' },
    { en: 'The Nightingales', ru: 'Соловьи' },
    { en: 'The Junipers', ru: 'Можжевельник' },
  ],
  crossbowmen: [
    { en: 'The Locksmiths', ru: 'Замочники' },
    { en: 'Eagle Owls', ru: 'Филины' },
    { en: 'The Slowcoaches', ru: 'Тихоходы' },
    { en: 'Iron Nails', ru: 'Гвозди' },
    { en: 'The Corncrakes', ru: 'Коростели' },
    { en: 'The Bell Ringers', ru: 'Звонари' },
    { en: 'The Crayfish', ru: 'Раки' },
    { en: 'The Last Word', ru: 'Последнее слово' },
  ],
};

const SUFFIXES = ['', ' II', ' III', ' IV', ' V', ' VI'];

export interface Named {
  readonly type: TroopId;
  /** Its place in the type's list of names. Past the end, the list begins again with numerals. */
  readonly banner: number;
  /** The player's own name for it. */
  readonly name?: string;
}

export function nameOf({ type, banner, name }: Named): Phrase {
  if (name) return verbatim(name);
  const list = NAMES[type];
  const [{ en, ru }, lap] = [list[banner % list.length], Math.floor(banner / list.length)];
  const suffix = SUFFIXES.at(lap) ?? ` ${lap + 1}`;
  return { en: en + suffix, ru: ru + suffix };
}
