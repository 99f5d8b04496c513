import { listOf, type Phrase } from '#worker/core/phrase.ts';
import { gridOf, type Cell } from '#worker/games/leviathan/rules/grid.ts';
import { BASE, CRYO, CUB, nameOf, SILO, type Kind } from '#worker/games/leviathan/rules/kinds.ts';
import type { State } from '#worker/games/leviathan/rules/state.ts';

export interface Piece {
  readonly kind: Kind;
  readonly cell: Cell;
}

/** The other kinds' Russian names are the same in both cases. */
const ACCUSATIVES: Readonly<Partial<Record<Kind, string>>> = {
  [BASE]: 'базу',
  [SILO]: 'ракетную шахту',
  [CRYO]: 'криокамеру',
  [CUB]: 'детёныша',
};

/** "The gun at e4", in the Russian nominative. */
export function subject(state: State, { kind, cell }: Piece): Phrase {
  const [{ en, ru }, place] = [nameOf(kind), gridOf(state).name(cell)];
  return { en: `the ${en.toLowerCase()} at ${place}`, ru: `${ru.toLowerCase()} на ${place}` };
}

/** The same in the accusative. */
export function object(state: State, piece: Piece): Phrase {
  const { en, ru } = subject(state, piece);
  const name = ACCUSATIVES[piece.kind];
  return { en, ru: name ? `${name} на ${gridOf(state).name(piece.cell)}` : ru };
}

/** "A gun at e4", in the accusative. */
export function newObject(state: State, piece: Piece): Phrase {
  const { en, ru } = object(state, piece);
  return { en: en.replace(/^the (?=[aeiou])/, 'an ').replace(/^the /, 'a '), ru };
}

export function cellList(state: State, cells: readonly Cell[]): Phrase {
  return listOf(cells.map((cell) => gridOf(state).name(cell)).map((name) => ({ en: name, ru: name })));
}

/** A number with its noun, as a part of a template. The Russian is in the accusative. */
export const materials = (blank: string): Phrase => ({
  en: `{${blank}, plural, one {# material} other {# materials}}`,
  ru: `{${blank}, plural, one {# материал} few {# материала} other {# материалов}}`,
});

export const hits = (blank: string): Phrase => ({
  en: `{${blank}, plural, one {# hit} other {# hits}}`,
  ru: `{${blank}, plural, one {# удар} few {# удара} other {# ударов}}`,
});
