import { levelIn } from '#worker/ai/levels.ts';
import { playOut, searchingPlayer } from '#worker/ai/player.ts';
import type { Engines } from '#worker/ai/search/engines.ts';
import { measuresOf } from '#worker/campaign/campaign.ts';
import { HeaderReader } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening, type Opening } from '#worker/core/opening.ts';
import { deriveSeed, Random } from '#worker/core/random.ts';
import { ReplayIndex } from '#worker/core/replay-index.ts';
import { perRuleset, type Ruleset } from '#worker/core/ruleset.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import { gameNamedIn } from '#worker/games/registry.ts';
import { workshopFor } from '#worker/games/workshop-registry.ts';
import type { Trial, TrialResult } from '#worker/protocol/playtest.ts';
import { formatRecord } from '#worker/records/record.ts';

const controlOf = perRuleset((ruleset): Ruleset => ({ ...ruleset, isControl: true }));

function openingOf({ game: id, headers, seed, isControl }: Trial): Opening {
  const opening = newOpening(gameNamedIn(HeaderReader.of({ Game: id })), headers, seed);
  if (!isControl) return opening;
  const { game, setup } = opening;
  const ruleset = controlOf(opening.ruleset);
  return { ...opening, ruleset, setup: game.readSetup(HeaderReader.of(game.writeSetup(setup)), ruleset) };
}

/** Plays one game of a playtest, for the window or the command line. Its levels count nodes, so the trial fixes it. */
export function playTrial(trial: Trial, engines: Engines): TrialResult {
  const match = new Match(openingOf(trial));
  const { game, opening } = match;
  const ai = aiFor(game);
  const players = trial.levels.map((level) =>
    searchingPlayer(ai, ai.defaultEngine, (setup) => levelIn(ai, setup, level))(opening.setup, engines),
  );
  playOut(match, players, new Random(deriveSeed(trial.seed, -2)));
  if (!match.outcome) throw new Error(`${game.id} stopped without an outcome.`);

  const workshop = workshopFor(game);
  return {
    outcome: { winner: match.outcome.winner, cause: match.outcome.cause },
    turns: match.turn,
    uses: workshop.usesIn(match, new ReplayIndex(match).events.flat()),
    measures: players.map((_, seat) => measuresOf(workshop.campaign, match, seat)),
    record: formatRecord({ match, title: '' }),
  };
}
