import type { Phrase } from '#worker/core/phrase.ts';

export const campWords = {
  silver: { en: 'Silver', ru: 'Серебро' },
  army: { en: 'Your army', ru: 'Ваше войско' },
  enemy: { en: 'The enemy', ru: 'Противник' },
  reward: { en: 'For a victory', ru: 'За победу' },

  loading: { en: 'Load the carts', ru: 'Погрузка обоза' },
  loadingNote: {
    en: 'A recruit costs 1 silver if you have a weapon for him, and his full cost if not. What you do not load is left behind.',
    ru: 'Новобранец стоит 1 монету, если для него есть оружие, и полную цену, если нет. Непогруженное останется на поле.',
  },
  weaponOf: { en: 'Weapons of', ru: 'Оружие' },
  saves: { en: 'Saves, each', ru: 'Экономит' },
  leftBehind: { en: 'Left behind', ru: 'Останется' },
  onCarts: { en: 'On the carts', ru: 'В обозе' },
  onCartsOf: { en: 'On the carts: {name}', ru: 'В обозе: {name}' },
  driveOff: { en: 'Drive off', ru: 'В путь' },

  carts: { en: 'Carts', ru: 'Обоз' },
  cartLoad: { en: '{load} of {room} loaded', ru: 'Занято {load} из {room}' },
  buyCart: { en: 'Buy a cart for {price}', ru: 'Купить повозку за {price}' },
  noWeapons: {
    en: 'No spare weapons. Free room is room for loot.',
    ru: 'Запасного оружия нет. Свободное место пойдёт под трофеи.',
  },
  prisoners: { en: 'Prisoners', ru: 'Пленные' },
  noPrisoners: {
    en: 'None. Take a camp while its squads are still on the field.',
    ru: 'Никого. Возьмите лагерь, пока его подразделения ещё на поле.',
  },
  ransom: { en: 'Ransom for {silver}', ru: 'Отпустить за выкуп: {silver}' },

  squads: { en: 'Squads', ru: 'Подразделения' },
  noSquads: {
    en: 'Nobody is left. Raise a squad below.',
    ru: 'Никого не осталось. Соберите новое подразделение.',
  },
  price: { en: '{price} a man', ru: 'по {price}' },
  recruit: {
    en: 'Recruit {count} for squad {number}, {name}',
    ru: 'Нанять {count} в подразделение {number}: {name}',
  },
  fill: { en: 'Fill', ru: 'Все' },
  fillSquad: { en: 'Fill squad {number}, {name}', ru: 'Пополнить подразделение {number} целиком: {name}' },
  raise: { en: 'Raise a new squad', ru: 'Собрать новое подразделение' },
  provision: { en: 'Spend it for me', ru: 'Потратить за меня' },
  retreat: {
    en: 'If your camp falls or you resign, the squads on the field are lost. Those withdrawn or in reserve come home.',
    ru: 'Если лагерь падёт или вы сдадитесь, подразделения на поле будут потеряны. Выведенные и резервные вернутся домой.',
  },

  levyNote: {
    en: 'The levy: after this battle the villages add silver until your army and purse are worth {levy}. If you lose, they count your baggage too, but still replace the men lost, within that sum. If you resign or lose without a fight, they only replace the men.',
    ru: 'Сбор с деревень: после боя вам добавят серебра, чтобы войско и казна вместе стоили {levy}. При поражении учтут и обоз, но потери в пределах этой суммы возместят. Если сдаться или уступить без боя, возместят только потери.',
  },
  loadInCamp: {
    en: 'Choose in camp which weapons to load.',
    ru: 'Какое оружие погрузить, вы выберете в лагере.',
  },
  levyPaid: {
    en: 'The levy is the villages’ help: it makes your army and purse up to {sum}.',
    ru: 'Сбор — это помощь деревень: с ним войско и казна вместе стоят {sum}.',
  },
  silverSum: {
    en: 'You had {before}{reward, plural, =0 {} other {, the victory pays #}}, and {levy, plural, =0 {no levy is due} other {the levy adds #}}.',
    ru: 'Было {before}{reward, plural, =0 {} other {, за победу — #}}, {levy, plural, =0 {сбор с деревень не положен} other {сбор с деревень — #}}.',
  },
  freshStart: { en: 'Start afresh', ru: 'Собрать войско заново' },
  freshStartNote: {
    en: 'Your army has run low. In exchange for all that you have, the villages offer {men} men, {carts} carts and {silver} silver.',
    ru: 'Войско оскудело. В обмен на всё, что у вас есть, деревни дают бойцов: {men}, повозок: {carts}, серебра: {silver}.',
  },
} satisfies Record<string, Phrase>;
