import type { Phrase } from '#worker/core/phrase.ts';
import { engineOf, type VehicleId } from '../rules/units.ts';

// A stored company knows a name by its place, so these lists never change.

const DIESEL: readonly Phrase[] = [
  { en: 'Badger', ru: 'Барсук' },
  { en: 'Grumbler', ru: 'Ворчун' },
  { en: 'Sledge', ru: 'Кувалда' },
  { en: 'Breadwinner', ru: 'Кормилец' },
  { en: 'Mole', ru: 'Крот' },
  { en: 'Payday', ru: 'Получка' },
  { en: 'Bumblebee', ru: 'Шмель' },
  { en: 'Anvil', ru: 'Наковальня' },
  { en: 'Mule', ru: 'Упрямец' },
  { en: 'Nugget', ru: 'Самородок' },
  { en: 'Bruin', ru: 'Топтыгин' },
  { en: 'Crowbar', ru: 'Лом' },
  { en: 'Sweep', ru: 'Трубочист' },
  { en: 'Bison', ru: 'Зубр' },
  { en: 'Rumble', ru: 'Раскат' },
  { en: 'Ember', ru: 'Уголёк' },
  { en: 'Old Debt', ru: 'Должок' },
  { en: 'Rhino', ru: 'Носорог' },
  { en: 'Pit Pony', ru: 'Сивка' },
  { en: 'Last Word', ru: 'Последнее слово' },
];

const STEAM: readonly Phrase[] = [
  { en: 'Samovar', ru: 'Самовар' },
  { en: 'Whistler', ru: 'Свистун' },
  { en: 'Washday', ru: 'Прачка' },
  { en: 'Cricket', ru: 'Сверчок' },
  { en: 'Dumpling', ru: 'Пельмень' },
  { en: 'Cuckoo', ru: 'Кукушка' },
  { en: 'Little Cloud', ru: 'Тучка' },
  { en: 'Fidget', ru: 'Непоседа' },
  { en: 'Heron', ru: 'Цапля' },
  { en: 'Flatiron', ru: 'Утюг' },
  { en: 'Canary', ru: 'Канарейка' },
  { en: 'Hothead', ru: 'Кипяток' },
  { en: 'Puffer', ru: 'Пыхтун' },
  { en: 'Dewdrop', ru: 'Росинка' },
  { en: 'Gander', ru: 'Гусак' },
  { en: 'Geyser', ru: 'Гейзер' },
  { en: 'Granny', ru: 'Бабуля' },
  { en: 'Otter', ru: 'Выдра' },
  { en: 'Skillet', ru: 'Сковородка' },
  { en: 'Early Bird', ru: 'Ранняя пташка' },
];

/** Any `place` from 0 has a name of its own: past its end a list starts again, with a number. */
export function listedName(type: VehicleId, place: number): Phrase {
  const list = engineOf(type) === 'fuel' ? DIESEL : STEAM;
  const { en, ru } = list[place % list.length];
  const round = Math.floor(place / list.length) + 1;
  return round === 1 ? { en, ru } : { en: `${en} ${round}`, ru: `${ru}-${round}` };
}
