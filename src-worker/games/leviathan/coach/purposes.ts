import { paragraph, sentence } from '#worker/coach/sentences.ts';
import type { Message } from '#worker/core/phrase.ts';
import { END_TURN } from '../rules/actions.ts';
import { cubStep } from '../rules/cubs.ts';
import { amplifiersBeside } from '../rules/economy.ts';
import type { Event } from '../rules/events.ts';
import { forecastTurns, tryAction } from '../rules/forecast.ts';
import { victoriesOf } from '../rules/goals.ts';
import { gridOf } from '../rules/grid.ts';
import { AMPLIFIER, CRYO, CUB, FORT, isWeapon, KIND_NAMES, SILO, type Kind } from '../rules/kinds.ts';
import { armourAt, type State } from '../rules/state.ts';
import { buildsIn, countOf, lossesIn, markableBeside, strikesIn, type Turn } from './facts.ts';
import { object, type Piece } from './words/grammar.ts';
import { purposeWords as words } from './words/steps.ts';

/** What ending the turn brings before any die. */
export function sureEvents(state: State): readonly Event[] {
  return state.ending ? [] : tryAction(state, END_TURN).events;
}

/** Why spawn of a kind is worth destroying. */
export function menaceOf({ rules }: State, kind: Kind): Message {
  const { range, output, stopsGround } = rules.specs[kind];
  return sentence(words.menace, { kind: KIND_NAMES[kind].replace('-', ''), range, output, stopsGround });
}

function weaponPurpose({ kind, cell }: Piece, { events, after }: Turn): Message {
  const { range, output } = after.rules.specs[kind];
  if (kind === SILO) return sentence(words.missile, { output });
  const shot = strikesIn(events).find(({ from }) => from === cell);
  if (shot?.victim)
    return sentence(words.fires, { enemy: object(after, { kind: shot.victim, cell: shot.to }) });
  if (shot) return sentence(words.firesAtMonster);

  const grid = gridOf(after);
  const stops = forecastTurns(after).flatMap(({ path }) => path.slice(-1));
  const turns = 1 + stops.findIndex((stop) => grid.distance(cell, stop) <= range);
  const isHunt = victoriesOf(after).includes('slain') && turns > 0;
  return paragraph(sentence(words.covers, { range }), isHunt && sentence(words.monsterInRange, { turns }));
}

function workOf(built: Piece, turn: Turn): Message {
  const { kind, cell } = built;
  const { before, after } = turn;
  const { specs, markBonus, cryosToWin } = after.rules;
  if (isWeapon(kind)) return weaponPurpose(built, turn);
  if (kind === AMPLIFIER)
    return sentence(words.marks, { count: markableBeside(after, cell), bonus: markBonus });
  if (kind === FORT) return sentence(words.armour, { armour: armourAt(after, cell) });
  if (kind === CRYO && victoriesOf(after).includes('cryo')) {
    const chambers = buildsIn(turn).filter((each) => each.kind === CRYO);
    const count =
      countOf(before, (each) => each === CRYO) + 1 + chambers.findIndex((each) => each.cell === cell);
    if (count <= cryosToWin) return sentence(words.chamber, { count, needed: cryosToWin });
  }
  const amplifiers = amplifiersBeside(after, cell);
  const { power, output } = specs[kind];
  return sentence(words.yields, {
    kind: KIND_NAMES[kind],
    power,
    amplifiers,
    amount: output + amplifiers * markBonus,
  });
}

/** What a build of `turn` is for. The turn is without the action that ends it. */
export function purposeOf(built: Piece, turn: Turn): Message {
  const { after, events } = turn;
  const { cell } = built;
  const loss = lossesIn([...events, ...sureEvents(after)]).find((each) => each.cell === cell);
  const isUsed =
    built.kind !== FORT && (after.runs[cell] > 0 || strikesIn(events).some(({ from }) => from === cell));
  const sacrifice = (by: string): Message =>
    paragraph(isUsed && workOf(built, turn), sentence(words.sacrifice, { by }));
  if (!loss?.culprit)
    return forecastTurns(after, 1).at(0)?.crushed === cell ? sacrifice('path') : workOf(built, turn);
  if (loss.culprit.kind !== CUB) return sacrifice('lair');
  return cubStep(after, loss.from) === cell ? sacrifice('cub') : workOf(built, turn);
}
