import { Engines } from '#worker/ai/search/engines.ts';
import { valuedPositions } from '#worker/ai/valued-positions.ts';
import { viewOf, type Game } from '#worker/core/game.ts';
import { Random } from '#worker/core/random.ts';
import { stretchesOf } from '#worker/core/turns.ts';
import { parseRecord } from '#worker/records/record.ts';
import { builtInPlayer } from '../names.ts';
import { SEED } from './measure.ts';
import sampleGames from './sample-games.json' with { type: 'json' };

/** One record of each game. They never change, so that every version is measured on the same positions. */
const RECORDS: Readonly<Record<string, string>> = sampleGames;
const TURNS = 8;
const WARM_UP_TURNS = 2;

/** Has the player of that name plan `count` turns, spread evenly over the sample game. */
export function samplePlanner(game: Game, name: string): (count: number) => void {
  const { match } = parseRecord(RECORDS[game.id], SEED);
  const { setup } = match.opening;
  const engines = new Engines();
  const turns = stretchesOf(match.log).filter(({ turn }) => turn > 0);
  return (count) => {
    const players = Array.from({ length: game.seats }, () => builtInPlayer(name, game)(setup, engines));
    for (let index = 0; index < count; index++) {
      const { start, seat } = turns[Math.floor(((index + 0.5) * turns.length) / count)];
      players[seat](viewOf(game, setup, match.stateAt(start), seat), new Random(SEED));
    }
  };
}

/** Over whole plans with all that they cost, and by CPU time, which a busy machine changes least. */
export function positionsPerSecond(game: Game, player: string): number {
  const plan = samplePlanner(game, player);
  plan(WARM_UP_TURNS);
  const before = valuedPositions.count;
  const started = process.cpuUsage();
  plan(TURNS);
  const { user, system } = process.cpuUsage(started);
  return (valuedPositions.count - before) / ((user + system) / 1e6);
}
