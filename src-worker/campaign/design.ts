// What the workshop makes: house rules, a mission or a campaign, in the shape of its file.
import * as v from 'valibot';
import { LONGEST_TEXT, respellKey } from '#worker/core/headers.ts';
import type { Language } from '#worker/core/phrase.ts';
import { LEVELS } from '#worker/protocol/levels.ts';
import { EMBLEMS } from './emblems.ts';
import { LIGHTS, WEATHERS } from './ground.ts';

export const DESIGN_VERSION = 1;
export const DESIGN_KINDS = ['house-rules', 'mission', 'campaign'] as const;
export const MOST_MISSIONS = 40;
/** A victory earns one star, and each feat another. */
export const MOST_FEATS = 2;
export const MOST_LINES = 6;
export const LONGEST_PASSAGE = 4000;
export const LARGEST_EXTRA = 9999;
const MOST_HEADERS = 600;

/** A designer's words, in one language or both. */
export type Text = string | Readonly<Partial<Record<Language, string>>>;

const stringUpTo = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));

function textUpTo(most: number): v.GenericSchema<Text | undefined, Text> {
  const words = stringUpTo(most);
  return v.optional(v.union([words, v.strictObject({ en: v.optional(words), ru: v.optional(words) })]), '');
}

const numberIn = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

export const extraSchema = v.pipe(numberIn(0, LARGEST_EXTRA), v.integer());

const headersSchema = v.pipe(
  v.record(stringUpTo(LONGEST_TEXT), v.union([stringUpTo(LONGEST_PASSAGE), v.number()])),
  v.maxEntries(MOST_HEADERS),
  v.transform((headers) =>
    Object.fromEntries(Object.entries(headers).map(([key, value]) => [respellKey(key), String(value)])),
  ),
);

const conditionSchema = v.strictObject({
  measure: v.string(),
  atLeast: v.optional(v.pipe(v.number(), v.finite())),
  atMost: v.optional(v.pipe(v.number(), v.finite())),
});

const featSchema = v.strictObject({ text: textUpTo(LONGEST_PASSAGE), ...conditionSchema.entries });

const lineSchema = v.strictObject({
  speaker: textUpTo(LONGEST_TEXT),
  text: textUpTo(LONGEST_TEXT),
  ...conditionSchema.entries,
});

const levelSchema = v.picklist(LEVELS);

const groundSchema = v.strictObject({
  place: v.optional(v.string()),
  light: v.optional(v.picklist(LIGHTS)),
  weather: v.optional(v.picklist(WEATHERS)),
});

const missionSchema = v.strictObject({
  id: v.optional(v.pipe(stringUpTo(LONGEST_TEXT), v.regex(/^[a-z0-9-]+$/)), 'mission'),
  name: textUpTo(LONGEST_TEXT),
  briefing: textUpTo(LONGEST_PASSAGE),
  objective: textUpTo(LONGEST_PASSAGE),
  metBy: v.optional(v.array(stringUpTo(LONGEST_TEXT))),
  seat: v.optional(v.picklist([0, 1]), 0),
  enemy: textUpTo(LONGEST_TEXT),
  emblem: v.optional(v.picklist(EMBLEMS)),
  opponent: v.optional(
    v.strictObject({ level: levelSchema, easy: v.optional(levelSchema), hard: v.optional(levelSchema) }),
  ),
  ground: v.optional(groundSchema, {}),
  headers: headersSchema,
  byDifficulty: v.optional(
    v.strictObject({
      easy: v.optional(headersSchema),
      normal: v.optional(headersSchema),
      hard: v.optional(headersSchema),
    }),
    {},
  ),
  feats: v.optional(v.pipe(v.array(featSchema), v.maxLength(MOST_FEATS)), []),
  lines: v.optional(v.pipe(v.array(lineSchema), v.maxLength(MOST_LINES)), []),
  victory: textUpTo(LONGEST_PASSAGE),
  defeat: textUpTo(LONGEST_PASSAGE),
  at: v.optional(v.strictTuple([numberIn(0, 100), numberIn(0, 100)])),
  next: v.optional(v.pipe(v.array(v.string()), v.maxLength(MOST_MISSIONS)), []),
  extra: v.optional(v.unknown()),
});

/** The first release's campaign files have none of the first five fields. */
export const designSchema = v.strictObject({
  game: v.optional(v.string()),
  version: v.optional(v.literal(DESIGN_VERSION), DESIGN_VERSION),
  kind: v.optional(v.picklist(DESIGN_KINDS)),
  /** The game's rules version. Without it, the newest. */
  rules: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  /** As in a record's `House` header. */
  house: v.optional(stringUpTo(LONGEST_PASSAGE), ''),
  name: textUpTo(LONGEST_TEXT),
  prologue: textUpTo(LONGEST_PASSAGE),
  ending: textUpTo(LONGEST_PASSAGE),
  missions: v.optional(v.pipe(v.array(missionSchema), v.maxLength(MOST_MISSIONS)), []),
});

/** Bounds on one of a game's measures. */
export type Condition = v.InferOutput<typeof conditionSchema>;
export type LineDesign = v.InferOutput<typeof lineSchema>;
export type FeatDesign = v.InferOutput<typeof featSchema>;
export type DesignKind = (typeof DESIGN_KINDS)[number];

export interface MissionDesign extends Readonly<
  Omit<v.InferOutput<typeof missionSchema>, 'extra' | 'seat' | 'at'>
> {
  readonly seat: number;
  readonly at: readonly [number, number];
  readonly extra: Readonly<Record<string, number>>;
}

/** It is never changed in place. House rules have no missions, and a single mission goes by the design's name. */
export interface Design extends Readonly<Omit<v.InferOutput<typeof designSchema>, 'missions'>> {
  readonly game: string;
  readonly kind: DesignKind;
  readonly missions: readonly MissionDesign[];
}

/** In `language`, or else in the one that it has. */
export function textIn(text: Text, language: Language): string {
  return typeof text === 'string' ? text : text[language] || text.en || text.ru || '';
}
