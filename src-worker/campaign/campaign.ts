import type { GenericSchema } from 'valibot';
import type { Action, Game, Seat } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Match } from '#worker/core/match.ts';
import { whyIllegal } from '#worker/core/notation.ts';
import { newOpening, type Opening } from '#worker/core/opening.ts';
import type { Message } from '#worker/core/phrase.ts';
import { readResource } from '#worker/core/resource.ts';
import { storySchema, type Difficulty, type Feat, type Mission, type Story } from './missions.ts';

/** What the player carries from battle to battle. A company is JSON, and is never changed in place. */
export interface Carrying<Setup, State, Company> {
  /** Reads a stored company. It must go on accepting every shape that was ever released. */
  readonly schema: GenericSchema<unknown, Company>;
  first(difficulty: Difficulty): Company;
  /** `headers` with the company written into them. */
  enlist(company: Company, headers: Headers, mission: Mission): Headers;
  /** Called after a defeat too. The result must leave a way to go on. */
  afterBattle(company: Company, mission: Mission, match: Match<Setup, State>): Company;
  /** What the lost `match` does to the company, which `afterBattle` turns from `before` into `after`. */
  describeDefeat(before: Company, after: Company, mission: Mission, match: Match<Setup, State>): Message;
  /** Why the company cannot march yet, if it cannot. */
  whyNotReady?(company: Company, mission: Mission): Message | null;
  /** Sensible choices between battles, made for a computer that plays the player's side. */
  prepare?(company: Company, mission: Mission): Company;
}

/** Typed as a method so that any game's campaign fits `CampaignRules`. */
type Measure<Setup, State> = { of(state: State, seat: Seat, setup: Setup): number }['of'];

export interface CampaignRules<Setup = unknown, State = unknown, Company = unknown> {
  readonly game: Game<Setup, State>;
  readonly story: Story;
  /** What feats may ask of a final state, beside `turns`. */
  readonly measures: Readonly<Record<string, Measure<Setup, State>>>;
  readonly carrying?: Carrying<Setup, State, Company>;
}

/** Validates `story`, the contents of `resources/campaigns/<game>.json`. */
export function defineCampaign<Setup, State, Company = null>(
  rules: Omit<CampaignRules<Setup, State, Company>, 'story'> & { story: unknown },
): CampaignRules<Setup, State, Company> {
  const file = `campaigns/${rules.game.id}.json`;
  const story = readResource(file, storySchema, rules.story);
  const measures = { ...rules.measures, turns: (state: State) => rules.game.turn(state) };
  for (const { id, feats } of story.missions) {
    const unknown = feats.find(({ measure }) => !Object.hasOwn(measures, measure));
    if (unknown) throw new Error(`${file}, at ${id}: this game has no measure “${unknown.measure}”.`);
  }
  return { ...rules, story, measures };
}

export function missionOf({ story }: CampaignRules, id: string): Mission {
  const mission = story.missions.find((candidate) => candidate.id === id);
  if (!mission) throw new Error(`The campaign has no mission “${id}”.`);
  return mission;
}

export function missionOpening(
  { game, carrying }: CampaignRules,
  mission: Mission,
  { difficulty, company }: { readonly difficulty: Difficulty; readonly company: unknown },
  freshSeed: number,
): Opening {
  const headers = { ...mission.headers, ...mission.byDifficulty[difficulty] };
  return newOpening(game, carrying?.enlist(company, headers, mission) ?? headers, freshSeed);
}

function isAchieved(rules: CampaignRules, mission: Mission, feat: Feat, match: Match): boolean {
  const value = rules.measures[feat.measure](match.state, mission.seat, match.opening.setup);
  return value >= (feat.atLeast ?? -Infinity) && value <= (feat.atMost ?? Infinity);
}

/** The goals that a match has met. A defeat meets none. */
export interface GoalsMet {
  readonly objective: boolean;
  /** A victory that leaves the objective unmet. It earns the first star in the objective's place. */
  readonly otherVictory: boolean;
  readonly feats: readonly boolean[];
}

export function goalsMet(rules: CampaignRules, mission: Mission, match: Match): GoalsMet {
  const { outcome } = match;
  const won = outcome?.winner === mission.seat;
  const objective = won && (mission.metBy?.includes(outcome.cause) ?? true);
  return {
    objective,
    otherVictory: won && !objective,
    feats: mission.feats.map((feat) => won && isAchieved(rules, mission, feat, match)),
  };
}

export function starsOf(rules: CampaignRules, mission: Mission, match: Match): number {
  const { objective, otherVictory, feats } = goalsMet(rules, mission, match);
  return [objective, otherVictory, ...feats].filter(Boolean).length;
}

/**
 * What `actions` would do to the company that began `match`, if they lose it on the spot.
 * It rolls no dice, so it foretells none.
 */
export function costOfLosing(
  { carrying }: CampaignRules,
  mission: Mission,
  company: unknown,
  match: Match,
  actions: readonly Action[],
): Message | null {
  if (!carrying) return null;
  const trial = match.fork();
  for (const action of actions) {
    if (whyIllegal(trial.game, trial.state, action)) return null;
    trial.play(action);
  }
  if (!trial.outcome || trial.outcome.winner === mission.seat) return null;
  return carrying.describeDefeat(company, carrying.afterBattle(company, mission, trial), mission, trial);
}
