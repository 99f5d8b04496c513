import type { Phrase } from '#worker/core/phrase.ts';
import { agreeing } from '#worker/games/rocket-strike/rules/number-words.ts';

// Parts of ICU messages that several of the coach's sentences share.

export const percent = (blank: string): string => `{${blank}, number, percent}`;
export const average = (blank: string): string => `{${blank}, number, ::.00}`;
export const when = (blank: string, yes: string, no = ''): string =>
  `{${blank}, select, true {${yes}} other {${no}}}`;
export const byWeapon = (rocket: string, shell: string): string =>
  `{weapon, select, rocket {${rocket}} other {${shell}}}`;

export const shellsEn = (blank: string): string => agreeing(blank, '# shell', '# shells');
/** As the object of a verb. */
export const shellsRu = (blank: string): string => agreeing(blank, '# мину', '# мин', '# мины');
export const minutesRu = (blank: string): string => agreeing(blank, '# минуту', '# минут', '# минуты');

export const LAYOUTS: Phrase = {
  en: 'the layouts that fit what is known',
  ru: 'возможных расстановок',
};

/** A fight's numbers, the attackers first. */
export const NUMBERS: Phrase = {
  en: '{attackers} against {defenders}',
  ru: '{attackers} против {defenders}',
};

export const SHOTS: Phrase = {
  en: byWeapon('the rocket', shellsEn('shots')),
  ru: byWeapon('ракету', shellsRu('shots')),
};

export const KNOCKOUT: Phrase = {
  en: `for {repairMinutes} minutes{points, plural, =0 {} one {, which scores # point} other {, which scores # points}}`,
  ru: `на ${minutesRu('repairMinutes')}{points, plural, =0 {} one { и получить # очко} few { и получить # очка} other { и получить # очков}}`,
};
