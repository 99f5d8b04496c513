import * as v from 'valibot';
import type { Phrase } from '#worker/core/phrase.ts';
import { excerpt, RecordError } from '#worker/core/record-error.ts';
import { rulesetIn } from '#worker/core/ruleset.ts';
import type { MissionRules } from './campaign.ts';
import { DesignError, designErrorOf, type Place } from './design-error.ts';
import { designSchema, extraSchema, type Design, type MissionDesign } from './design.ts';

const words = {
  count: {
    en: '{kind, select, campaign {A campaign needs at least one mission} mission {A single mission’s file holds exactly one} other {House rules hold no missions}}.',
    ru: '{kind, select, campaign {В кампании должно быть хотя бы одно задание} mission {В файле отдельного задания оно должно быть ровно одно} other {В домашних правилах не бывает заданий}}.',
  },
  seat: { en: 'This game has one side, which is 0.', ru: 'В этой игре одна сторона, её номер — 0.' },
  measure: {
    en: 'This game has no measure “{measure}”. Choose from {measures}.',
    ru: 'В этой игре нет показателя «{measure}». Есть такие: {measures}.',
  },
  bounds: {
    en: '{list, select, feats {A feat} other {A line}} needs “atLeast” or “atMost”.',
    ru: '{list, select, feats {Подвигу} other {Реплике}} нужно поле «atLeast» или «atMost».',
  },
  place: {
    en: 'This game has no place “{name}”. Choose from {places}.',
    ru: 'В этой игре нет местности «{name}». Есть такие: {places}.',
  },
  twice: { en: 'Another mission has this id.', ru: 'Такой id уже есть у другого задания.' },
  route: {
    en: 'No later mission has the id “{id}”.',
    ru: 'Среди последующих заданий нет задания с id «{id}».',
  },
} satisfies Record<string, Phrase>;

function parsed<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown, place: Place): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw designErrorOf(result.issues[0], place);
}

/** Runs `read`, and lays a refusal of the rules' at `place`. */
export function atPlace<Value>(place: Place, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    throw new DesignError(place, error.reason.phrase, error.reason.values);
  }
}

function extraOf({ extras }: MissionRules, given: unknown, place: Place): MissionDesign['extra'] {
  if (!extras) return {};
  const fields = Object.entries(extras).map(
    ([name, { usual }]) => [name, v.optional(extraSchema, usual)] as const,
  );
  return parsed(v.strictObject(Object.fromEntries(fields)), given ?? {}, place);
}

const MISSIONS_A_ROW = 7;

/** For a mission that gives no place on the map. The rows wind, so that each is beside the one before. */
function placeInRows(index: number): [number, number] {
  const [row, step] = [Math.floor(index / MISSIONS_A_ROW), index % MISSIONS_A_ROW];
  return [11 + 13 * (row % 2 === 0 ? step : MISSIONS_A_ROW - 1 - step), 14 + 15 * row];
}

function checkMission(
  { game, measures, places }: MissionRules,
  missions: readonly MissionDesign[],
  index: number,
): void {
  const { id, seat, ground, next } = missions[index];
  const ids = missions.map((mission) => mission.id);
  const at = (...place: Place): Place => ['missions', index, ...place];
  if (ids.indexOf(id) !== index) throw new DesignError(at('id'), words.twice);
  if (seat >= game.seats) throw new DesignError(at('seat'), words.seat);
  if (ground.place !== undefined && !Object.hasOwn(places, ground.place)) {
    const values = { name: excerpt(ground.place), places: Object.keys(places).join(', ') };
    throw new DesignError(at('ground', 'place'), words.place, values);
  }
  for (const list of ['feats', 'lines'] as const) {
    for (const [item, { measure, atLeast, atMost }] of missions[index][list].entries()) {
      const values = { measure: excerpt(measure), measures: Object.keys(measures).join(', ') };
      if (!Object.hasOwn(measures, measure))
        throw new DesignError(at(list, item, 'measure'), words.measure, values);
      if ((atLeast ?? atMost) === undefined) throw new DesignError(at(list, item), words.bounds, { list });
    }
  }
  for (const [route, later] of next.entries())
    if (ids.indexOf(later) <= index)
      throw new DesignError(at('next', route), words.route, { id: excerpt(later) });
}

/**
 * Throws a DesignError unless `data` is a design that the workshop can open. Its missions need not be playable yet:
 * `checkPlayable` says whether they are.
 */
export function readDesign(rules: MissionRules, data: unknown): Design {
  const read = parsed(designSchema, data, []);
  const { kind = read.missions.length > 0 ? 'campaign' : 'house-rules', house } = read;
  const fits = {
    'house-rules': read.missions.length === 0,
    mission: read.missions.length === 1,
    campaign: read.missions.length > 0,
  };
  if (!fits[kind]) throw new DesignError(['missions'], words.count, { kind });

  const { ruleTables, id } = rules.game;
  const Rules = String(read.rules ?? ruleTables.length);
  atPlace(['rules'], () => rulesetIn(ruleTables, { Rules }));
  atPlace(['house'], () => rulesetIn(ruleTables, { Rules, House: house }));

  const missions = read.missions.map((mission, index) => ({
    ...mission,
    at: mission.at ?? placeInRows(index),
    next: [...new Set(mission.next)],
    extra: extraOf(rules, mission.extra, ['missions', index, 'extra']),
  }));
  for (const index of missions.keys()) checkMission(rules, missions, index);
  if (kind !== 'mission') return { ...read, game: id, kind, missions };
  return {
    ...read,
    game: id,
    kind,
    name: read.name || missions[0].name,
    missions: [{ ...missions[0], name: '' }],
  };
}
