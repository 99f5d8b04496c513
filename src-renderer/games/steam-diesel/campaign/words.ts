import { listOf, type Phrase } from '#worker/core/phrase.ts';
import { nameOf, type Roll } from '#worker/games/steam-diesel/campaign/roll.ts';

const BATTLES = {
  en: '{battles, plural, =0 {first battle} one {# battle} other {# battles}}',
  ru: '{battles, plural, =0 {первый бой} one {# бой} few {# боя} other {# боёв}}',
};

export const campWords = {
  veterans: { en: 'Veterans', ru: 'Ветераны' },
  note: {
    en: 'Up to {most} units that survive a victory are repaired, and start the next battle beside your headquarters. A defeat changes nothing.',
    ru: 'До {most} юнитов, переживших победу, получают ремонт и начинают следующий бой у вашего штаба. Поражение ничего не меняет.',
  },
  nobody: {
    en: 'No veterans yet. Win a battle to earn some.',
    ru: 'Ветеранов пока нет: они появятся после первой победы.',
  },
  worth: { en: 'Points in the ranks', ru: 'Очков в строю' },
  reinforcements: { en: 'Points to spend for “{mission}”', ru: 'Очков на пополнение: «{mission}»' },
  nameOf: { en: '{kind}: its name', ru: '{kind}: имя' },
  lostSoFar: { en: 'Lost on the way: {names}.', ru: 'Потери за поход: {names}.' },

  kind: { en: `{kind} · ${BATTLES.en}`, ru: `{kind} · ${BATTLES.ru}` },
  destroyed: {
    en: '{count, plural, =0 {No enemy} one {# enemy} other {# enemies}} destroyed',
    ru: '{count, plural, =0 {Счёт не открыт} one {На счету # враг} few {На счету # врага} other {На счету # врагов}}',
  },
  joined: { en: 'Joined at “{mission}”', ru: 'В отряде с боя «{mission}»' },
  joinedEarly: { en: 'Joined before the roll was kept', ru: 'В отряде с давних пор' },
  lostAt: { en: 'Lost at “{mission}”', ru: 'Последний бой: «{mission}»' },

  roll: { en: 'The company’s roll', ru: 'Список отряда' },
  cameHome: { en: 'Came home', ru: 'Вернулись домой' },
  lost: { en: 'Lost', ru: 'Не вернулись' },
  distinguished: { en: 'Distinguished themselves', ru: 'Отличились' },
  lately: {
    en: '{count} destroyed',
    ru: '{count, plural, one {# враг} few {# врага} other {# врагов}}',
  },
  lostNow: { en: 'Lost: {names}.', ru: 'Потери: {names}.' },
  noneLost: { en: 'Every vehicle came through.', ru: 'Все машины уцелели.' },
  fallsBack: {
    en: 'The company falls back, and every veteran will be there for the next try.',
    ru: 'Отряд отходит. К следующей попытке все ветераны снова будут в строю.',
  },
} satisfies Record<string, Phrase>;

export const namesOf = (vehicles: Roll): Phrase => listOf(vehicles.map(nameOf));
