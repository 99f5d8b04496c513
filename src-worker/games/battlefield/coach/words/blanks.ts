import type { Difference } from '#worker/coach/definition.ts';
import { sentence } from '#worker/coach/sentences.ts';
import type { Phrase, Values } from '#worker/core/phrase.ts';
import { cellName, type Cell } from '#worker/games/battlefield/rules/field.ts';
import {
  actorOf,
  isOnField,
  placeOf,
  RESERVE,
  rosterNumberOf,
  sideOf,
  typeOf,
  type Squad,
  type State,
} from '#worker/games/battlefield/rules/state.ts';
import { formsOf, type Idea } from '../names.ts';

/** What is said of one kind of difference. */
export type Lesson = Readonly<Record<'fault' | 'remedy' | 'concern', Phrase>>;

const LOOK_AT: Phrase = {
  en: 'Look at {isOwn, select, true {your} other {the enemy}} {own} {ownAt}.',
  ru: 'Посмотрите на {isOwn, select, true {своих} other {вражеских}} {ownAcc} {ownAt}.',
};

/** A count of men, as the object of a verb. */
export const men = (blank: string): Phrase => ({
  en: `{${blank}, plural, =0 {no men} one {# man} other {# men}}`,
  ru: `{${blank}, plural, one {# бойца} other {# бойцов}}`,
});

/** A count of cells, after "в". */
export const cells = (blank: string): Phrase => ({
  en: `{${blank}, plural, one {# cell} other {# cells}}`,
  ru: `{${blank}, plural, one {# клетке} other {# клетках}}`,
});

export function whereIs(place: Cell): Phrase {
  if (place >= 0) return { en: `on ${cellName(place)}`, ru: `в клетке ${cellName(place)}` };
  return place === RESERVE ? { en: 'in reserve', ru: 'в резерве' } : { en: 'off the field', ru: 'вне поля' };
}

/** For the role `foe`, the squad's name fills `foe`, `foeAcc` and `foeDat`, and its place `foeAt`. */
export function cast(role: 'own' | 'ally' | 'foe' | 'other', state: State, squad: Squad): Values {
  const [name, accusative, dative] = formsOf(typeOf(state, squad));
  const at = whereIs(placeOf(state, squad));
  return { [role]: name, [`${role}Acc`]: accusative, [`${role}Dat`]: dative, [`${role}At`]: at };
}

export function pieceOf(state: State, squad: Squad): Difference['piece'] {
  const side = sideOf(squad);
  return {
    text: { phrase: LOOK_AT, values: { ...cast('own', state, squad), isOwn: side === actorOf(state) } },
    thing: isOnField(state, squad)
      ? `cell-${cellName(placeOf(state, squad))}`
      : `squad-${'ab'[side]}${rosterNumberOf(squad)}`,
  };
}

export function differenceOf(
  idea: Idea,
  weight: number,
  lesson: Lesson,
  values: Values,
  piece?: Difference['piece'],
): Difference {
  const [fault, remedy, concern] = [lesson.fault, lesson.remedy, lesson.concern].map((phrase) =>
    sentence(phrase, values),
  );
  return { idea, weight, fault, remedy, concern, piece };
}
