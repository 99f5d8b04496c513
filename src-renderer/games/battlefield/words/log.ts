import type { Phrase } from '#worker/core/phrase.ts';
import type { Cause } from '#worker/games/battlefield/rules/state.ts';
import type { SidePhrase } from '#renderer/players/side-names.ts';

const LOSSES: Phrase = {
  en: '{damage} damage, {healthLeft, plural, =0 {the squad is destroyed} other {{killed, plural, =0 {nobody falls} one {# falls} other {# fall}}}}.',
  ru: 'урон {damage}, {healthLeft, plural, =0 {подразделение уничтожено} other {{killed, plural, =0 {все живы} one {пал # боец} few {пали # бойца} other {пали # бойцов}}}}.',
};

export const logWords = {
  placed: { en: '{name} take their place at {cell}.', ru: '{name} встают в клетку {cell}.' },
  lifted: { en: '{name} leave {cell}.', ru: '{name} покидают клетку {cell}.' },
  entered: { en: '{name} enter from reserve at {cell}.', ru: '{name} выходят из резерва в клетку {cell}.' },
  withdrew: { en: '{name} withdraw from the battle.', ru: '{name} выходят из боя.' },
  moved: { en: '{name} march to {cell}.', ru: '{name} идут в клетку {cell}.' },
  struck: {
    en: `{name} strike {target} at {cell}: ${LOSSES.en}`,
    ru: `{name} бьют по врагу ({target}, {cell}): ${LOSSES.ru}`,
  },
  'struck-back': { en: `{name} strike back: ${LOSSES.en}`, ru: `{name} бьют в ответ: ${LOSSES.ru}` },
  shot: {
    en: `{name} loose at {target} at {cell}: ${LOSSES.en}`,
    ru: `{name} дают залп ({target}, {cell}): ${LOSSES.ru}`,
  },
  overran: {
    en: '{name} overrun {target} at {cell}: the squad is destroyed.',
    ru: '{name} сминают врага ({target}, {cell}): подразделение уничтожено.',
  },
  fieldPoint: {
    en: '{side} scores a field point, and has {points}.',
    ru: '{side} получает очко поля, всего {points}.',
  },
} satisfies Record<string, Phrase>;

export const ENDINGS: Readonly<Record<Cause, SidePhrase>> = {
  camp: {
    en: '{winner} took the enemy camp.',
    ru: '{winner} взяла лагерь противника.',
    named: { ru: '{winner} берёт лагерь противника.' },
  },
  destroyed: {
    en: '{loser} has no squad left on the field or in reserve.',
    ru: '{loser} осталась без подразделений на поле и в резерве.',
    named: { ru: '{loser} остаётся без подразделений на поле и в резерве.' },
  },
  abandoned: {
    en: '{loser} ended its turn with no squad on the field.',
    ru: '{loser} закончила ход без единого подразделения на поле.',
    named: {
      en: '{loser} ended the turn with no squad on the field.',
      ru: '{loser} заканчивает ход без единого подразделения на поле.',
    },
  },
  resigned: {
    en: '{loser} surrendered its camp.',
    ru: '{loser} сдала свой лагерь.',
    named: { en: '{loser} surrendered the camp.', ru: '{loser} сдаёт свой лагерь.' },
  },
  conceded: {
    en: '{loser} could no longer catch up on points, conceded the field and marched its army home.',
    ru: '{loser} уже не могла догнать по очкам, уступила поле и увела войско.',
    named: {
      en: '{loser} could no longer catch up on points, conceded the field and marched the army home.',
      ru: '{loser} уже не может догнать по очкам, уступает поле и уводит войско.',
    },
  },
  'field-points': {
    en: 'Both camps held to the last round, and {winner} scored more field points.',
    ru: 'Оба лагеря устояли до последнего раунда, и {winner} набрала больше очков поля.',
    named: { ru: 'Оба лагеря устояли до последнего раунда, и по очкам поля побеждает {winner}.' },
  },
  kills: {
    en: 'Both camps held and field points are level, but {winner} dealt the dearer losses.',
    ru: 'Оба лагеря устояли, очков поля поровну, но {winner} нанесла более дорогие потери.',
    named: { ru: 'Оба лагеря устояли, очков поля поровну, и по нанесённым потерям побеждает {winner}.' },
  },
  held: {
    en: '{winner} held its camp to the last round.',
    ru: '{winner} удержала лагерь до последнего раунда.',
    named: {
      en: '{winner} held the camp to the last round.',
      ru: '{winner} удерживает лагерь до последнего раунда.',
    },
  },
  race: {
    en: '{winner} was first to the field points needed.',
    ru: '{winner} первой набрала нужные очки поля.',
    named: { ru: '{winner} раньше соперника набирает нужные очки поля.' },
  },
  chief: {
    en: '{loser} lost its chief, and the army gave up.',
    ru: '{loser} потеряла вожака, и войско сдалось.',
    named: {
      en: '{loser} lost the chief, and the army gave up.',
      ru: '{loser} теряет вожака, и войско сдаётся.',
    },
  },
  draw: {
    en: 'Both camps held, with field points{tieBreak, select, true { and losses} other {}} level.',
    ru: 'Оба лагеря устояли, очки поля{tieBreak, select, true { и потери} other {}} равны.',
  },
};
