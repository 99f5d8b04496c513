// What the endless campaign draws from. A seed picks by place in these lists, so their order and lengths are fixed.
import type { Emblem } from '#worker/campaign/emblems.ts';
import type { Seat } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import type { Style } from '#worker/games/battlefield/rules/terms.ts';
import type { TroopId } from '#worker/games/battlefield/rules/troops.ts';
import type { PLACES } from '../places.ts';

interface Chief {
  readonly name: Phrase;
  readonly emblem: Emblem;
  readonly style: Style;
  readonly troops: readonly TroopId[];
}

export const CHIEFS: readonly Chief[] = [
  {
    name: { en: 'Foma', ru: 'Фома' },
    emblem: 'club',
    style: 'bold',
    troops: ['clubmen', 'slingers', 'clubmen'],
  },
  {
    name: { en: 'Itlar', ru: 'Итларь' },
    emblem: 'horse',
    style: 'raiding',
    troops: ['riders', 'archers', 'riders'],
  },
  {
    name: { en: 'Marya', ru: 'Марья' },
    emblem: 'fox',
    style: 'raiding',
    troops: ['riders', 'javelineers', 'spearmen'],
  },
  {
    name: { en: 'Tverdilo', ru: 'Твердило' },
    emblem: 'tower',
    style: 'wary',
    troops: ['spearmen', 'crossbowmen', 'swordsmen'],
  },
  {
    name: { en: 'Vseslav', ru: 'Всеслав' },
    emblem: 'wolf',
    style: 'steady',
    troops: ['swordsmen', 'archers', 'riders'],
  },
  {
    name: { en: 'Sigurd', ru: 'Сигурд' },
    emblem: 'axe',
    style: 'bold',
    troops: ['swordsmen', 'javelineers', 'swordsmen'],
  },
  {
    name: { en: 'Ulita', ru: 'Улита' },
    emblem: 'owl',
    style: 'wary',
    troops: ['spearmen', 'archers', 'archers'],
  },
  {
    name: { en: 'Kudeyar', ru: 'Кудеяр' },
    emblem: 'raven',
    style: 'raiding',
    troops: ['clubmen', 'riders', 'slingers'],
  },
  {
    name: { en: 'Buslai', ru: 'Буслай' },
    emblem: 'bear',
    style: 'bold',
    troops: ['clubmen', 'swordsmen', 'javelineers'],
  },
  {
    name: { en: 'Zhiroslav', ru: 'Жирослав' },
    emblem: 'coins',
    style: 'steady',
    troops: ['spearmen', 'crossbowmen', 'clubmen'],
  },
  {
    name: { en: 'Rogneda', ru: 'Рогнеда' },
    emblem: 'eagle',
    style: 'steady',
    troops: ['riders', 'archers', 'spearmen'],
  },
  {
    name: { en: 'Solovei', ru: 'Соловей' },
    emblem: 'bow',
    style: 'wary',
    troops: ['clubmen', 'archers', 'slingers'],
  },
];

export const FIELDS: readonly { readonly place: keyof typeof PLACES; readonly name: Phrase }[] = [
  { place: 'bridge', name: { en: 'The bridge', ru: 'Мост' } },
  { place: 'ford', name: { en: 'The ford', ru: 'Брод' } },
  { place: 'hedges', name: { en: 'The hedges', ru: 'Изгороди' } },
  { place: 'forest', name: { en: 'The clearing', ru: 'Поляна' } },
  { place: 'hill', name: { en: 'The hill', ru: 'Холм' } },
  { place: 'steppe', name: { en: 'The steppe', ru: 'Степь' } },
  { place: 'town', name: { en: 'The market', ru: 'Торг' } },
  { place: 'palisade', name: { en: 'The stockade', ru: 'Острог' } },
  { place: 'lists', name: { en: 'The lists', ru: 'Ристалище' } },
  { place: 'walls', name: { en: 'The walls', ru: 'Стены' } },
];

interface Kind {
  readonly seat: Seat;
  readonly terms: Headers;
  readonly briefing: Phrase;
  readonly victory: Phrase;
}

/** The first opens every run. */
export const KINDS: readonly Kind[] = [
  {
    seat: 0,
    terms: {},
    briefing: {
      en: '{enemy} has pitched camp across the road, and there is no way round for carts.',
      ru: '{enemy} стоит лагерем поперёк дороги, а с повозками в обход не пройти.',
    },
    victory: {
      en: '{enemy} gives up the road. It leads, as roads here do, to somebody worse.',
      ru: '{enemy} уступает дорогу. Ведёт она, как здесь водится, к кому-то похуже.',
    },
  },
  {
    seat: 1,
    terms: { Rounds: '8', Hold: 'B' },
    briefing: {
      en: '{enemy} has heard what your carts hold, and comes to count it. Nobody in that band has packed for a siege.',
      ru: '{enemy} знает, что лежит на ваших повозках, и идёт пересчитать. На осаду у этой ватаги припасов нет.',
    },
    victory: {
      en: '{enemy} goes home with nothing. Your cook reports that the porridge did not even burn.',
      ru: '{enemy} уходит ни с чем. Кашевар докладывает, что каша даже не пригорела.',
    },
  },
  {
    seat: 0,
    terms: { Points: '4' },
    briefing: {
      en: 'The elders will pay whoever can hold the open ground, and {enemy} means to be paid. Get your men out early.',
      ru: 'Старосты заплатят тому, кто удержит поле, и {enemy} уже считает деньги. Выводите людей пораньше.',
    },
    victory: {
      en: 'The elders count out the silver twice. {enemy} watches from a safe distance.',
      ru: 'Старосты дважды пересчитывают серебро. {enemy} смотрит издали.',
    },
  },
  {
    seat: 0,
    terms: { 'Chief-B': '1' },
    briefing: {
      en: '{enemy} rides under a crown, and holds the band together by temper alone. Break that squad and the rest will scatter.',
      ru: '{enemy} ходит в короне и держит ватагу одним норовом. Разбейте это подразделение, и остальные разбегутся.',
    },
    victory: {
      en: '{enemy} leaves the field, and the crown. It turns out to be brass.',
      ru: '{enemy} оставляет поле и корону. Корона оказывается медной.',
    },
  },
];

export const TAUNTS: readonly Phrase[] = [
  { en: 'Leave the carts, and you may keep the boots.', ru: 'Оставьте повозки, а сапоги так и быть носите.' },
  { en: 'I was told that there were more of you.', ru: 'А говорили, что вас больше.' },
  {
    en: 'Be quick about it. I have a wedding to rob at noon.',
    ru: 'Давайте поскорее, мне ещё свадьбу грабить.',
  },
  {
    en: 'The last company that came this way now digs my turnips.',
    ru: 'Прошлая такая дружина теперь копает мне репу.',
  },
  { en: 'What a fine banner. It will make two shirts.', ru: 'Хорошее знамя. Выйдет две рубахи.' },
];

export const PLEAS: readonly Phrase[] = [
  {
    en: 'Stand, you dogs! Double shares for whoever stands!',
    ru: 'Стоять, псы! Кто устоит, тому двойная доля!',
  },
  { en: 'Perhaps we should talk about this.', ru: 'Может, всё-таки договоримся?' },
  { en: 'The fewer we are, the more for each!', ru: 'Чем нас меньше, тем больше каждому!' },
  { en: 'Somebody saddle my horse. Quietly.', ru: 'Оседлайте-ка мне коня. Только тихо.' },
];

export const words = {
  name: { en: 'The long road', ru: 'Долгая дорога' },
  prologue: {
    en: 'Beyond the valley every crossroads has its own lord, and each is richer and meaner than the last. You have three squads, two carts, and no reason to go home.',
    ru: 'За долиной на каждом перекрёстке свой хозяин, и каждый богаче и злее прежнего. У вас три подразделения, две повозки и ни одной причины возвращаться.',
  },
  ending: {
    en: 'The men have had enough. They share out the purse, turn the carts round, and begin improving the story on the way home.',
    ru: 'С людей довольно. Они делят казну, разворачивают повозки и уже по дороге домой начинают привирать.',
  },
  feat: {
    en: 'Lose at most {loss}% of your army, by cost.',
    ru: 'Потеряйте не больше {loss}% войска по стоимости.',
  },
  numbered: {
    en: '{number}. {name}{isBold, select, true { (bold)} other {}}',
    ru: '{number}. {name}{isBold, select, true { (опасно)} other {}}',
  },
  road: {
    en: '{isBold, select, true { This is the bold road: a larger army, and a larger reward.} other {}} A victory pays {reward} silver.',
    ru: '{isBold, select, true { Это опасная дорога: враг сильнее, а награда больше.} other {}} Серебра за победу: {reward}.',
  },
  defeat: {
    en: '{enemy} keeps the field. That night the men talk about home more than they used to.',
    ru: '{enemy} остаётся хозяйничать на поле. Вечером у костров чаще обычного вспоминают дом.',
  },
} satisfies Record<string, Phrase>;
