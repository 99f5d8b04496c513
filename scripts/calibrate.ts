// Usage: node scripts/calibrate.ts GAME [GAMES] [PLAYER] [Key=value…]
// Fits a game's `calibration` on self-play, and shows how true its winning chances are on other games.
import { calibrate, UNCALIBRATED, type Calibration } from '#worker/ai/calibration.ts';
import { playerNamed, playOut } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { gameNamed } from '#worker/cli/names.ts';
import { Lookahead } from '#worker/coach/lookahead.ts';
import { FIRST_LOOK, LINES_SHARE } from '#worker/coach/reviewer.ts';
import { scoreOf, viewOf } from '#worker/core/game.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { decisionsOf } from '#worker/core/turns.ts';
import { coachFor } from '#worker/games/coach-registry.ts';

interface Forecast {
  readonly chance: number;
  readonly score: number;
}

const POSITIONS_A_GAME = 4;
const BANDS = 5;
const SLOPES = Array.from({ length: 59 }, (_, step) => (step + 2) / 20);
const BIASES = Array.from({ length: 61 }, (_, step) => (step - 30) / 10);

const [gameId, games = '200', playerName = 'easy', ...settings] = process.argv.slice(2);
const headers = Object.fromEntries(settings.map((setting) => setting.split('=')));
const game = gameNamed(gameId);
const coach = coachFor(game);
const { ai } = coach;
const createPlayer = playerNamed(ai, playerName);
const engines = new Engines();

function forecastsOf(seed: number): Forecast[] {
  if (!createPlayer) throw new Error(`There is no player “${playerName}”.`);
  const match = new Match(newOpening(game, headers, seed));
  const { setup } = match.opening;
  const random = new Random(seed);
  playOut(match, [createPlayer(setup, engines), createPlayer(setup, engines)], random);
  const lookahead = new Lookahead({ ...coach, ai: { ...ai, calibration: UNCALIBRATED } }, setup, engines);
  return random
    .shuffle(decisionsOf(match))
    .slice(0, POSITIONS_A_GAME)
    .map(({ start, seat, actions }) => {
      const view = viewOf(game, setup, match.stateAt(start), seat);
      const { chance } = lookahead.prospectOf({ view, actions, position: start }, FIRST_LOOK * LINES_SHARE);
      return { chance, score: match.outcome ? scoreOf(game, match.outcome, seat) : 0 };
    });
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function rescaled(forecasts: readonly Forecast[], calibration: Calibration): Forecast[] {
  return forecasts.map(({ chance, score }) => ({ chance: calibrate(chance, calibration), score }));
}

function brierScore(forecasts: readonly Forecast[]): number {
  return mean(forecasts.map(({ chance, score }) => (chance - score) ** 2));
}

const played = Array.from({ length: Number(games) }, (_, index) => forecastsOf(index + 1));
const [fitting, heldOut] = [0, 1].map((parity) => played.filter((_, index) => index % 2 === parity).flat());
const [{ calibration }] = SLOPES.flatMap((slope) =>
  (game.seats === 1 ? BIASES : [0]).map((bias) => ({ slope, bias })),
)
  .map((line) => ({ calibration: line, error: brierScore(rescaled(fitting, line)) }))
  .sort((a, b) => a.error - b.error);
const checked = rescaled(heldOut, calibration);
const baseRate = mean(checked.map(({ score }) => score));
const uninformed = brierScore(checked.map(({ score }) => ({ chance: baseRate, score })));

console.log(`${game.id}: fitted`, calibration, 'in use', ai.calibration ?? UNCALIBRATED);
console.log(
  `Brier score ${brierScore(checked).toFixed(3)}, against ${uninformed.toFixed(3)} for the base rate`,
);
for (let band = 0; band < BANDS; band++) {
  const within = checked.filter(({ chance }) => Math.min(BANDS - 1, Math.floor(chance * BANDS)) === band);
  const percent = (field: keyof Forecast): string =>
    `${Math.round(100 * mean(within.map((each) => each[field])))}%`;
  if (within.length > 0)
    console.log(`said ${percent('chance')}, scored ${percent('score')}, ${within.length} positions`);
}
