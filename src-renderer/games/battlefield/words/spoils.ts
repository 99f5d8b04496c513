import type { Phrase } from '#worker/core/phrase.ts';

export const spoilsWords = {
  yourMen: { en: 'Your men, taken prisoner', ru: 'Ваши бойцы в плену' },
  lostForGood: { en: 'They are lost, and so are their weapons.', ru: 'Они потеряны вместе с оружием.' },
  prisonersOf: { en: 'Prisoners from {side}', ru: 'Пленные: {side}' },
  lootOf: { en: 'Loot for {side}', ru: 'Трофеи: {side}' },
  enemyMen: { en: 'Enemy prisoners', ru: 'Пленные противника' },
  cartLoad: {
    en: 'The carts hold {room}, the dearest first.',
    ru: 'В обоз входит {room}, самое дорогое — первым.',
  },
  captured: { en: 'Weapons captured', ru: 'Захвачено оружия' },
  noPrisoners: {
    en: 'No prisoners were taken, so there is no loot.',
    ru: 'Пленных нет, а значит, нет и трофеев.',
  },
} satisfies Record<string, Phrase>;
