import type { Design } from '#worker/campaign/design.ts';
import type { Mission } from '#worker/campaign/missions.ts';
import { opponentAt } from '#worker/campaign/opponent.ts';
import { playableMission, ruleHeadersOf } from '#worker/campaign/story.ts';
import { withoutHeaders, type Headers } from '#worker/core/headers.ts';
import { newOpening } from '#worker/core/opening.ts';
import { deriveSeed } from '#worker/core/random.ts';
import { RecordError } from '#worker/core/record-error.ts';
import { hasHouseRules, rulesetIn } from '#worker/core/ruleset.ts';
import { LEVELS, type Level } from '#worker/protocol/levels.ts';
import type { Trial, TrialResult } from '#worker/protocol/playtest.ts';
import type { WorkshopRules } from './definition.ts';
import { missionAlone } from './starts.ts';

/** A level wins a mission if it wins at least half of its games, and it is given this many at the least. */
const LADDER_GAMES = 6;

/** Sensible, and quick enough for many games. */
export const USUAL_TESTER: Level = 'casual';

/** What is tested. */
export interface Subject {
  readonly headers: Headers;
  /** Absent for house rules alone. */
  readonly mission?: Pick<Mission, 'seat' | 'opponent' | 'feats'>;
}

export interface PlaytestPlan extends Subject {
  /** Of both sides, or in a mission of the player's. */
  readonly level: Level;
  readonly games: number;
  readonly seed: number;
}

/** Whether the same games are played by the standard rules too. `unplayable` is a set-up that only its house rules allow. */
export type Comparison = 'compared' | 'same-rules' | 'unplayable';

/** How one level did in a mission. */
export interface Rung {
  readonly level: Level;
  readonly wins: number;
  readonly games: number;
}

/** A playtest so far. The two series are by game, and have gaps while games are being played. */
export interface Findings {
  readonly variant: readonly (TrialResult | undefined)[];
  readonly standard: readonly (TrialResult | undefined)[];
  /** From the lowest level up. */
  readonly ladder: readonly Rung[];
}

/** Plays one trial at a time. */
export type TrialPlayer = (trial: Trial) => Promise<TrialResult>;

export const NO_FINDINGS: Findings = { variant: [], standard: [], ladder: [] };

/** The house rules of a design that has no missions, or else its mission number `index`. */
export function subjectOf(workshop: WorkshopRules, design: Design, index: number): Subject {
  if (design.kind === 'house-rules') return { headers: ruleHeadersOf(design) };
  const { headers, seat, opponent, feats } = playableMission(
    workshop.campaign,
    missionAlone(workshop, design, index),
    0,
  );
  return { headers, mission: { seat, opponent, feats } };
}

export function comparisonOf({ campaign: { game } }: WorkshopRules, { headers }: Subject): Comparison {
  if (!hasHouseRules(game.ruleTables, rulesetIn(game.ruleTables, headers))) return 'same-rules';
  try {
    newOpening(game, withoutHeaders(headers, 'House'), 0);
    return 'compared';
  } catch (error) {
    if (error instanceof RecordError) return 'unplayable';
    throw error;
  }
}

export const isClimbed = ({ wins, games }: Rung): boolean => 2 * wins >= Math.max(games, LADDER_GAMES);
export const isFailed = ({ wins, games }: Rung): boolean =>
  2 * (games - wins) > Math.max(games, LADDER_GAMES);

/** Game number `index`, by the plan's rules or by the standard ones. */
export function trialOf(
  { campaign: { game } }: WorkshopRules,
  plan: PlaytestPlan,
  index: number,
  isControl = false,
): Trial {
  const { headers, mission, level, seed } = plan;
  return {
    game: game.id,
    headers: isControl ? withoutHeaders(headers, 'House') : headers,
    seed: deriveSeed(seed, index),
    levels: Array.from({ length: game.seats }, (_, seat) =>
      !mission || seat === mission.seat ? level : opponentAt(game.id, mission),
    ),
    isControl,
  };
}

/** Plays the series, and then tries a mission with each level until one wins it. The seed fixes it, with any number of players. */
export async function runPlaytest(
  workshop: WorkshopRules,
  plan: PlaytestPlan,
  players: readonly TrialPlayer[],
  onProgress: (findings: Findings) => void,
): Promise<Findings> {
  const findings = {
    variant: [...NO_FINDINGS.variant],
    standard: [...NO_FINDINGS.standard],
    ladder: [...NO_FINDINGS.ladder],
  };
  const tell = (): void =>
    onProgress({
      variant: [...findings.variant],
      standard: [...findings.standard],
      ladder: [...findings.ladder],
    });

  const series =
    comparisonOf(workshop, plan) === 'compared' ? [findings.variant, findings.standard] : [findings.variant];
  let next = 0;
  await Promise.all(
    players.map(async (play) => {
      while (next < plan.games * series.length) {
        const [index, results] = [Math.floor(next / series.length), series[next++ % series.length]];
        results[index] = await play(trialOf(workshop, plan, index, results === findings.standard));
        tell();
      }
    }),
  );

  const winsIn = (results: Findings['variant']): number =>
    results.filter((result) => result?.outcome.winner === plan.mission?.seat).length;
  for (const [rank, level] of plan.mission ? LEVELS.entries() : []) {
    const played = level === plan.level ? findings.variant : [];
    let rung: Rung = (findings.ladder[rank] = { level, wins: winsIn(played), games: played.length });
    while (!isClimbed(rung) && !isFailed(rung)) {
      const { wins, games } = rung;
      // No more games at once than must be played whatever their results.
      const needed = Math.min(LADDER_GAMES / 2 - wins, LADDER_GAMES / 2 + 1 - (games - wins));
      const results = await Promise.all(
        players
          .slice(0, needed)
          .map((play, offset) => play(trialOf(workshop, { ...plan, level }, games + offset))),
      );
      findings.ladder[rank] = rung = { level, wins: wins + winsIn(results), games: games + results.length };
      tell();
    }
    tell();
    if (isClimbed(rung)) break;
  }
  return findings;
}
