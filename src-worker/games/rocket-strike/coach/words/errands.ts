import type { Phrase } from '#worker/core/phrase.ts';
import { CARGO } from '#worker/games/rocket-strike/rules/board-words.ts';
import { agreeing } from '#worker/games/rocket-strike/rules/number-words.ts';
import type { Wording } from '../lines.ts';
import { shellsEn, shellsRu, when } from './parts.ts';

/** What one squad does in the better turn. */
const PART: Phrase = { en: '{part}', ru: '{part}' };

export const errandWords = {
  prize: {
    fault: {
      en: `You do not collect {prize} {at}, ${when('isLost', 'and the enemy can in reply', 'though you could in this turn')}.`,
      ru: `Вы не забираете {prize} {at}, ${when('isLost', 'и ответным ходом это может сделать противник', 'хотя в этот ход могли')}.`,
    },
    remedy: {
      en: '{cure, select, take {You collect {prize} {at}} attack {You attack {at}, and can keep {prize} from the enemy} other {Your squad {at} keeps the enemy from collecting {prize} in reply}}.',
      ru: '{cure, select, take {Вы забираете {prize} {at}} attack {Вы атакуете {at} и можете помешать противнику забрать {prize}} other {Ваш отряд {at} не даёт противнику ответным ходом забрать {prize}}}.',
    },
    concern: {
      en: `${when('isLost', 'Next turn the enemy can collect', 'In this turn you can collect')} {prize}.`,
      ru: `${when('isLost', 'Следующим ходом противник может забрать', 'В этот ход можно забрать')} {prize}.`,
    },
  },
  chore: {
    fault: {
      en: `{chore, select, assemble {The rocket is not assembled, though its parts could be put together in this turn} search {Nobody searches for the hull {at}, and there is no next rocket without it} takeShell {No shell is taken at the arsenal. It gives ${shellsEn('arsenalShells')} a turn, so a turn missed is a shot lost} takeEngine {No engine is taken at the arsenal, and every rocket needs one} other {The crate is left lying {at}, and the hull travels only in it}}.`,
      ru: `{chore, select, assemble {Ракета не собрана, хотя в этот ход это было возможно} search {Никто не ищет корпус {at}, а без него новой ракеты не будет} takeShell {В арсенале не взята мина. Он выдаёт ${shellsRu('arsenalShells')} за ход, так что пропущенный ход — это потерянный выстрел} takeEngine {В арсенале не взят двигатель, а он нужен каждой ракете} other {Ящик остаётся лежать {at}, а корпус носят только в нём}}.`,
    },
    remedy: PART,
    concern: {
      en: '{chore, select, takeShell {The mortar needs a steady supply of shells} other {Your next rocket can come a step nearer in this turn}}.',
      ru: '{chore, select, takeShell {Миномёту всё время нужны новые мины} other {В этот ход можно приблизить следующий пуск ракеты}}.',
    },
  },
  load: {
    fault: {
      en: `Squad {number} ends the turn {at}, and brings ${CARGO.en} no nearer to {to}.`,
      ru: `Отряд {number} заканчивает ход {at}, вместо того чтобы нести ${CARGO.ru} {to}.`,
    },
    remedy: PART,
    concern: {
      en: 'A load is of no use until it is delivered.',
      ru: 'Пока груз не доставлен, пользы от него нет.',
    },
  },
  idle: {
    fault: {
      en: `${agreeing('count', 'Squad {numbers} stands idle {at}', 'Squads {numbers} stand idle')}, and a walk that is not used is lost.`,
      ru: `${agreeing('count', 'Отряд {numbers} стоит без дела {at}', 'Отряды {numbers} стоят без дела')}, а неиспользованный переход пропадает.`,
    },
    remedy: PART,
    concern: {
      en: `${agreeing('count', 'One of your squads', 'Some of your squads')} could be of more use.`,
      ru: `${agreeing('count', 'Один из ваших отрядов может', 'Ваши отряды могут')} принести больше пользы.`,
    },
  },
  post: {
    fault: {
      en: 'Squad {number} ends the turn {at}, though it is needed {post}, {purpose}.',
      ru: 'Отряд {number} заканчивает ход {at}, хотя нужен {post}, {purpose}.',
    },
    remedy: PART,
    concern: {
      en: 'Think where your squads will be needed next turn.',
      ru: 'Подумайте, где ваши отряды понадобятся в следующий ход.',
    },
  },
} satisfies Record<string, Wording>;
