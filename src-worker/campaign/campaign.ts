import type { GenericSchema } from 'valibot';
import type { Action, Game, Seat } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Match } from '#worker/core/match.ts';
import { whyIllegal } from '#worker/core/notation.ts';
import { newOpening, type Opening } from '#worker/core/opening.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import type { Level } from '#worker/protocol/levels.ts';
import type { Condition, Design } from './design.ts';
import type { Endless } from './endless.ts';
import type { Difficulty, Mission, Story } from './missions.ts';
import { readDesign } from './read-design.ts';
import { storyOf } from './story.ts';

/** The two armies of a coming battle, by their cost. */
export interface Strengths {
  readonly own: number;
  readonly enemy: number;
  /** What could still be spent on the player's in camp. */
  readonly unspent: number;
}

/** What the player carries from battle to battle. A company is JSON, and is never changed in place. */
export interface Carrying<Setup, State, Company> {
  /** Reads a stored company. It must go on accepting every shape that was ever released. */
  readonly schema: GenericSchema<unknown, Company>;
  /** The company that begins a campaign whose first mission is `mission`. */
  first(difficulty: Difficulty, mission: Mission): Company;
  /** That company with a head start, for a newcomer. */
  strengthened(first: Company, mission: Mission): Company;
  /** `headers` with the company written into them. */
  enlist(company: Company, headers: Headers, mission: Mission): Headers;
  /** `setup` has the company enlisted. */
  strengthsIn(company: Company, setup: Setup, seat: Seat): Strengths;
  /** Called after a defeat too. The result must leave a way to go on. */
  afterBattle(company: Company, mission: Mission, match: Match<Setup, State>): Company;
  /** What the lost `match` does to the company, which `afterBattle` turns from `before` into `after`. */
  describeDefeat(before: Company, after: Company, mission: Mission, match: Match<Setup, State>): Message;
  /** Why the company cannot march yet, if it cannot. */
  whyNotReady?(company: Company, mission: Mission): Message | null;
  /** Sensible choices between battles, made for a computer that plays the player's side. */
  prepare?(company: Company, mission: Mission): Company;
}

/** What a feat may ask of a final state, and a spoken line of the player's view at any point. */
interface Measure<Setup, State> {
  readonly words: Phrase;
  of(state: State, seat: Seat, setup: Setup): number;
}

/** A number that a game's campaigns need of each mission, such as its reward. */
interface Extra {
  readonly words: Phrase;
  readonly note: Phrase;
  /** For a mission that does not give it. */
  readonly usual: number;
}

/** What all of one game's missions and campaigns share. */
export interface MissionRules<Setup = unknown, State = unknown, Company = unknown> {
  readonly game: Game<Setup, State>;
  /** `turns` is always among them. */
  readonly measures: Readonly<Record<string, Measure<Setup, State>>>;
  readonly extras?: Readonly<Record<string, Extra>>;
  /** The scenery that its board can draw, by name. */
  readonly places: Readonly<Record<string, Phrase>>;
  /** The level of player that wins the built-in campaign's first mission most times, and its last nearly half. */
  readonly meantFor: Readonly<Record<Difficulty, Level>>;
  /** What a saved campaign plays if it has no copy of its own: `resources/campaigns/release-1/<game>.json`. */
  readonly firstDesign?: unknown;
  readonly carrying?: Carrying<Setup, State, Company>;
  readonly endless?: Endless;
  /** What `seat` must do to win, for a mission whose designer has not put it in words. */
  describeObjective?(setup: Setup, seat: Seat): Message;
  /** How the enemy of `seat` will play, read from the set-up that makes it play so. */
  describeManner?(setup: Setup, seat: Seat): Message;
  /** A chronicle's sentence about one victory. Its values are the measures, with `_` for each hyphen. */
  readonly recount?: Phrase;
}

/** One campaign, or a single mission. */
export interface CampaignRules<Setup = unknown, State = unknown, Company = unknown> extends MissionRules<
  Setup,
  State,
  Company
> {
  readonly design: Design;
  readonly story: Story;
}

const TURNS: Phrase = { en: 'Turns played', ru: 'Сыграно ходов' };

/** `design` is one that `readDesign` accepts. Nothing is carried into a single mission. */
export function campaignOf<Setup, State, Company>(
  rules: MissionRules<Setup, State, Company>,
  design: Design,
): CampaignRules<Setup, State, Company> {
  const carrying = design.kind === 'campaign' ? rules.carrying : undefined;
  return { ...rules, carrying, design, story: storyOf(rules, design) };
}

/** A game's built-in campaign. `design` is the contents of `resources/campaigns/<game>.json`. */
export function defineCampaign<Setup, State, Company = null>(
  given: MissionRules<Setup, State, Company> & { design: unknown },
): CampaignRules<Setup, State, Company> {
  const turns = { words: TURNS, of: (state: State): number => given.game.turn(state) };
  const rules = { ...given, measures: { turns, ...given.measures } };
  return campaignOf(rules, readDesign(rules, given.design));
}

export function missionOf({ story }: CampaignRules, id: string): Mission {
  const mission = story.missions.find((candidate) => candidate.id === id);
  if (!mission) throw new Error(`The campaign has no mission “${id}”.`);
  return mission;
}

export function headersAt({ headers, byDifficulty }: Mission, difficulty: Difficulty): Headers {
  return { ...headers, ...byDifficulty[difficulty] };
}

export function missionOpening(
  { game, carrying }: CampaignRules,
  mission: Mission,
  { difficulty, company }: { readonly difficulty: Difficulty; readonly company: unknown },
  freshSeed: number,
): Opening {
  const headers = headersAt(mission, difficulty);
  return newOpening(game, carrying?.enlist(company, headers, mission) ?? headers, freshSeed);
}

/** As its designer left it, which holds whatever the company is. */
export function openingWithoutCompany(
  { game }: MissionRules,
  mission: Mission,
  difficulty: Difficulty,
): Opening {
  return newOpening(game, headersAt(mission, difficulty), 0);
}

export function isWithin({ atLeast = -Infinity, atMost = Infinity }: Condition, value: number): boolean {
  return value >= atLeast && value <= atMost;
}

export function measuresOf(
  { measures }: MissionRules,
  { state, opening }: Match,
  seat: Seat,
): Record<string, number> {
  return Object.fromEntries(
    Object.entries(measures).map(([name, { of }]) => [name, of(state, seat, opening.setup)]),
  );
}

/** The goals that a match has met. A defeat meets none. */
export interface GoalsMet {
  readonly objective: boolean;
  /** A victory that leaves the objective unmet. It earns the first star in the objective's place. */
  readonly otherVictory: boolean;
  readonly feats: readonly boolean[];
}

export function goalsMet(rules: CampaignRules, mission: Mission, match: Match): GoalsMet {
  const { outcome, state, opening } = match;
  const won = outcome?.winner === mission.seat;
  const objective = won && (mission.metBy?.includes(outcome.cause) ?? true);
  return {
    objective,
    otherVictory: won && !objective,
    feats: mission.feats.map(
      (feat) => won && isWithin(feat, rules.measures[feat.measure].of(state, mission.seat, opening.setup)),
    ),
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
