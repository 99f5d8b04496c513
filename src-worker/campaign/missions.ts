import * as v from 'valibot';
import { headersSchema, phraseSchema } from '#worker/core/resource.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** One for the victory, and one for each feat. */
const MOST_STARS = 3;

const percentSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

const featSchema = v.pipe(
  v.strictObject({
    text: phraseSchema,
    measure: v.string(),
    atLeast: v.optional(v.number()),
    atMost: v.optional(v.number()),
  }),
  v.check((feat) => (feat.atLeast ?? feat.atMost) !== undefined, 'A feat needs atLeast or atMost'),
);

const missionSchema = v.strictObject({
  id: v.pipe(v.string(), v.regex(/^[a-z0-9-]+$/)),
  name: phraseSchema,
  briefing: phraseSchema,
  objective: phraseSchema,
  /** The endings that meet the objective, where the game can also be won in ways that do not. */
  metBy: v.optional(v.array(v.string())),
  /** The player's side. */
  seat: v.optional(v.picklist([0, 1]), 0),
  /** The record's set-up, which holds the start position and the objective. */
  headers: headersSchema,
  /** Headers that a difficulty changes. */
  byDifficulty: v.optional(v.record(v.picklist(DIFFICULTIES), headersSchema), {}),
  feats: v.pipe(v.array(featSchema), v.maxLength(MOST_STARS - 1)),
  /** Its place on the campaign's map, in percent from the top left. */
  at: v.strictTuple([percentSchema, percentSchema]),
  /** The missions that a victory here offers. With none, it ends the campaign. */
  next: v.array(v.string()),
  /** Data of the game's own, such as a reward, which its campaign rules validate. */
  extra: v.optional(v.unknown()),
});

export type Mission = v.InferOutput<typeof missionSchema>;
export type Feat = Mission['feats'][number];

function leadsForward(missions: readonly Mission[]): boolean {
  const ids = missions.map((mission) => mission.id);
  return missions.every(
    ({ id, next }, index) =>
      ids.indexOf(id) === index &&
      next.every((later) => ids.indexOf(later) > index) &&
      (index === 0 || missions.some((earlier) => earlier.next.includes(id))),
  );
}

export const storySchema = v.strictObject({
  name: phraseSchema,
  prologue: phraseSchema,
  ending: phraseSchema,
  /** The first is where the campaign starts. */
  missions: v.pipe(
    v.array(missionSchema),
    v.minLength(1),
    v.check(
      (missions) => leadsForward(missions),
      'Each mission needs its own id and a way in, and “next” may name only later ones',
    ),
  ),
});

/** A campaign as its resource file tells it. */
export type Story = v.InferOutput<typeof storySchema>;
