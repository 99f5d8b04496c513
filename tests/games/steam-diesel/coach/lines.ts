import { Legs } from '#worker/coach/legs.ts';
import { readAction } from '#worker/core/notation.ts';
import { inBothLanguages, type Message } from '#worker/core/phrase.ts';
import { END } from '#worker/games/steam-diesel/rules/actions.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { cloneState } from '#worker/games/steam-diesel/rules/state.ts';
import { expectProse } from '#tests/coach/harness.ts';
import type { Field } from '../rules/field.ts';

/** `orders` are lines of a record, separated by semicolons. The field stays as it is. */
export function actionsIn({ state }: Field, orders: string) {
  const copy = cloneState(state);
  return orders.split(';').map((text) => {
    const action = readAction(steamDiesel, copy, text);
    steamDiesel.apply(copy, action);
    return action;
  });
}

const legsOf = ({ state }: Field) => new Legs(steamDiesel, state.setup);

export const turnOf = (field: Field, orders: string) =>
  legsOf(field).play(field.state, actionsIn(field, orders));

export const lineOf = (field: Field, orders: string) =>
  legsOf(field).lineOf(field.state, field.state.actor, actionsIn(field, orders), END);

export function said(message: Message) {
  const text = inBothLanguages([message]);
  expectProse(text);
  return text;
}
