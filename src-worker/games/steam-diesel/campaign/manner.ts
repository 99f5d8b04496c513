import type { Seat } from '#worker/core/game.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import { enemyOf } from '../rules/map.ts';
import type { Style } from '../rules/scenario.ts';
import type { Setup } from '../rules/setup.ts';

const words: Readonly<Record<Style, Phrase>> = {
  steady: {
    en: 'Has no fixed habits, and changes plans as the battle goes.',
    ru: 'Действует по обстановке и меняет планы по ходу боя.',
  },
  bold: {
    en: 'Sends the vehicles after your foremost units, with little care for losses.',
    ru: 'Бросает машины на ваши передовые юниты и мало думает о потерях.',
  },
  raiding: {
    en: 'Drives the whole army at your headquarters, and leaves its own unguarded.',
    ru: 'Ведёт всё войско на ваш штаб, а свой оставляет без охраны.',
  },
  lurking: {
    en: 'Keeps the vehicles in wait, saves fuel and water, and pounces on what comes near.',
    ru: 'Держит машины в засаде, копит топливо и воду и бьёт тех, кто подойдёт.',
  },
  guarding: {
    en: 'Keeps the vehicles round the headquarters, and brings them out only when you are close.',
    ru: 'Держит машины у штаба и выводит их, только когда вы уже близко.',
  },
};

export function describeManner({ scenario }: Setup, seat: Seat): Message {
  return { phrase: words[scenario?.styles[enemyOf(seat)] ?? 'steady'] };
}
