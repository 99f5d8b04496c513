import type { Phrase } from '#worker/core/phrase.ts';
import { agreeing, pointsEn, pointsRu } from '#worker/games/rocket-strike/rules/number-words.ts';
import type { flawOf } from '../layouts.ts';
import type { Wording } from '../lines.ts';
import {
  average,
  byWeapon,
  KNOCKOUT,
  LAYOUTS,
  minutesRu,
  NUMBERS,
  percent,
  shellsEn,
  shellsRu,
  SHOTS,
  when,
} from './parts.ts';

/** Each ends a sentence about a cell. */
export const flawWords: Readonly<Record<ReturnType<typeof flawOf>, Phrase>> = {
  struck: { en: ': you have already fired there', ru: ': туда вы уже стреляли' },
  known: { en: ': you already know what is there', ru: ': что там, уже известно' },
  asked: { en: ': the radar is already looking at it', ru: ': эта клетка уже запрошена' },
  cramped: {
    en: ': no object fits there, since objects are straight and never touch',
    ru: ': объект там не поместится, ведь объекты прямые и не соприкасаются',
  },
  none: { en: '', ru: '' },
};

export const fireWords = {
  unfired: {
    fault: {
      en: `${byWeapon('The rocket is not fired, though it could be in this turn', `The mortar fires {fired, plural, =0 {nothing} one {only # shell} other {only # shells}}, though it could fire ${shellsEn('possible')} in this turn`)}.{sequel, select, last { There is no turn after it.} taken { The enemy can then move in on {site}.} other {}}`,
      ru: `${byWeapon('Ракета не запущена, хотя в этот ход это было возможно', `Миномёт {fired, plural, =0 {молчит} other {выпускает только ${shellsRu('fired')}}}, хотя в этот ход мог выпустить ${shellsRu('possible')}`)}.{sequel, select, last { Другого хода не будет.} taken { После этого противник может занять {site}.} other {}}`,
    },
    remedy: {
      en: `${byWeapon('The rocket is fired', `The mortar fires ${shellsEn('possible')}`)} in this turn.`,
      ru: `${byWeapon('Ракета взлетает', `Миномёт выпускает ${shellsRu('possible')}`)} уже в этот ход.`,
    },
    concern: {
      en: `There is a way to fire ${byWeapon('the rocket', 'the mortar')} in this turn.`,
      ru: `В этот ход можно ${byWeapon('пустить ракету', 'выстрелить из миномёта')}.`,
    },
  },
  aim: {
    fault: {
      en: byWeapon(
        `A rocket at {cell} makes only ${average('worth')} new hits on average, over ${LAYOUTS.en}.`,
        `A shell at {cell} scores in ${percent('worth')} of ${LAYOUTS.en}{flaw}.`,
      ),
      ru: byWeapon(
        `Ракета по {cell} даёт в среднем лишь ${average('worth')} нового попадания, если перебрать возможные расстановки.`,
        `Мина по {cell} приносит очки в ${percent('worth')} ${LAYOUTS.ru}{flaw}.`,
      ),
    },
    remedy: {
      en: byWeapon(
        `A rocket at {bestCell} makes ${average('bestWorth')} new hits on average.`,
        `A shell at {bestCell} scores in ${percent('bestWorth')} of the layouts.`,
      ),
      ru: byWeapon(
        `Ракета по {bestCell} даёт в среднем ${average('bestWorth')} нового попадания.`,
        `Мина по {bestCell} приносит очки в ${percent('bestWorth')} расстановок.`,
      ),
    },
    concern: {
      en: 'Some cells are much likelier to be occupied than others.',
      ru: 'Одни клетки заняты куда вероятнее других.',
    },
  },
  spared: {
    fault: {
      en: `You leave {site} working, though you could knock it out ${KNOCKOUT.en}.`,
      ru: `Вы не трогаете {site}, хотя могли вывести эту точку из строя ${KNOCKOUT.ru}.`,
    },
    remedy: {
      en: `You knock out {site} ${KNOCKOUT.en}.`,
      ru: `Так удаётся вывести {site} из строя ${KNOCKOUT.ru}.`,
    },
    concern: {
      en: 'The enemy’s grid is not your only target in this turn.',
      ru: 'В этот ход стрелять можно не только по полю противника.',
    },
  },
  misdirected: {
    fault: {
      en: `You aim ${byWeapon('the rocket', 'the mortar')} at {site}, and ${when('disabled', `knocking it out scores {points, plural, =0 {nothing} other {${pointsEn('points')}}}`, 'do not knock it out: that takes {shellsToDisable} shells in a row')}.`,
      ru: `Вы наводите ${byWeapon('ракету', 'миномёт')} на {site}, ${when('disabled', `а вывод этой точки из строя {points, plural, =0 {очков не даёт} other {даёт ${pointsRu('points')}}}`, `но из строя точку не выводите: для этого нужно выпустить ${shellsRu('shellsToDisable')} подряд`)}.`,
    },
    remedy: {
      en: `You fire at the enemy’s grid, where each hit scores ${pointsEn('hitPoints')}.`,
      ru: `Вы стреляете по полю противника, где каждое попадание даёт ${pointsRu('hitPoints')}.`,
    },
    concern: {
      en: 'Weigh a shot at a site against a shot at the grid.',
      ru: 'Сравните, что даст удар по точке и что — по полю.',
    },
  },
  unguarded: {
    fault: {
      en: `{lapse, select, open {You leave {site} unguarded, and the enemy} held {You leave {site} to the enemy, who} other {Your attack {at} can fail, and then the enemy}} can fire ${SHOTS.en} in reply.`,
      ru: `{lapse, select, open {Вы оставляете {site} без охраны, и противник} held {Вы оставляете {site} противнику, и он} other {Ваша атака {at} может сорваться, и тогда противник}} может в ответ выпустить ${SHOTS.ru}.`,
    },
    remedy: {
      en: `{cure, select, knockout {You knock out {site}, so the enemy cannot fire from it in reply} attack {You attack {at}, ${NUMBERS.en}, and can take it before the enemy fires: the chance is ${percent('odds')}} other {You guard {site}, and nobody can fire from a site where the other side has a squad}}.`,
      ru: `{cure, select, knockout {Вы выводите {site} из строя, и ответного выстрела оттуда не будет} attack {Вы атакуете {at}, ${NUMBERS.ru}, и можете захватить точку до выстрела: шанс ${percent('odds')}} other {Вы охраняете {site}, а с точки, где стоит чужой отряд, стрелять нельзя}}.`,
    },
    concern: {
      en: `The enemy can fire ${SHOTS.en} next turn.`,
      ru: `Следующим ходом противник может выпустить ${SHOTS.ru}.`,
    },
  },
} satisfies Record<string, Wording>;

export const radarWords = {
  deserted: {
    fault: {
      en: `No squad stays at the radar, so ${agreeing('count', 'your request is', 'your # requests are')} lost.`,
      ru: `У радара не остаётся ни одного отряда, и ${agreeing('count', 'ваш запрос пропадает', 'ваши запросы пропадают')}.`,
    },
    remedy: {
      en: 'A squad holds the radar, which answers only if it is held without a break.',
      ru: 'Отряд удерживает радар: тот отвечает, только если с него не уходить.',
    },
    concern: {
      en: 'The radar has yet to answer you.',
      ru: 'Радар вам ещё не ответил.',
    },
  },
  unasked: {
    fault: {
      en: `The radar {asked, plural, =0 {stands idle} one {gets only # request} other {gets only # requests}}, though it could check ${agreeing('possible', '# cell', '# cells')} at no cost in shells.`,
      ru: `Радар {asked, plural, =0 {простаивает} other {загружен не полностью}}, хотя мог проверить ${agreeing('possible', '# клетку', '# клеток', '# клетки')} без траты мин.`,
    },
    remedy: {
      en: `You ask the radar about ${agreeing('possible', '# cell', '# cells')}. Held for {radarMinutes} minutes, it tells what is there.`,
      ru: `Вы запрашиваете у радара ${agreeing('possible', '# клетку', '# клеток', '# клетки')}. Он ответит, если удержать его ${minutesRu('radarMinutes')}.`,
    },
    concern: {
      en: 'You can learn about the enemy’s grid without spending a shell.',
      ru: 'О поле противника можно кое-что узнать, не тратя мин.',
    },
  },
  question: {
    fault: {
      en: `Asking the radar about {cell} tells you ${when('isFlawed', 'nothing new{flaw}', `little: it is occupied in ${percent('chance')} of ${LAYOUTS.en}`)}.`,
      ru: `Запрос о клетке {cell} ${when('isFlawed', 'ничего не даёт{flaw}', `мало что даёт: она занята в ${percent('chance')} ${LAYOUTS.ru}`)}.`,
    },
    remedy: {
      en: `The answer for {bestCell} is in more doubt: it is occupied in ${percent('bestChance')} of the layouts.`,
      ru: `Ответ о клетке {bestCell} угадать труднее: она занята в ${percent('bestChance')} расстановок.`,
    },
    concern: {
      en: 'The radar is wasted on a cell whose answer you can guess.',
      ru: 'Не стоит тратить радар на клетку, ответ о которой и так ясен.',
    },
  },
} satisfies Record<string, Wording>;
