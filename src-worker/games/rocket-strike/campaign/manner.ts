import type { Seat } from '#worker/core/game.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import { enemyOf } from '../rules/range/range.ts';
import { styleOf, type Setup, type Style } from '../rules/setup.ts';

const MANNERS: Readonly<Record<Style, Phrase>> = {
  steady: {
    en: 'Has no favourite weapon, and fights where it pays.',
    ru: 'Любимого оружия не имеет, а дерётся там, где это выгодно.',
  },
  shelling: {
    en: 'Relies on the mortar: runs shells to it, and neglects the rocket.',
    ru: 'Полагается на миномёт: носит к нему мины, а ракетой пренебрегает.',
  },
  rocketry: {
    en: 'Builds rocket after rocket, and takes no shells from the arsenal.',
    ru: 'Собирает ракету за ракетой, а мин в арсенале не берёт.',
  },
  fighting: {
    en: 'Fights for the sites: takes them, sits on them, and spares few hands for loads.',
    ru: 'Дерётся за точки: отбивает их и держит, а грузы носит между делом.',
  },
};

/** How the computer plays the enemy of `seat`. */
export function describeManner(setup: Setup, seat: Seat): Message {
  return { phrase: MANNERS[styleOf(setup, enemyOf(seat))] };
}
