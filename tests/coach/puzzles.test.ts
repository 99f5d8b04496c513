import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rebut, shortfallOf } from '#worker/coach/goals.ts';
import { FIRST_LOOK, LINES_SHARE, LOST } from '#worker/coach/reviewer.ts';
import { inBothLanguages } from '#worker/core/phrase.ts';
import { readResource } from '#worker/core/resource.ts';
import { puzzlesSchema, SURVIVE, type Puzzle } from '#worker/protocol/coach.ts';
import { parseRecord } from '#worker/records/record.ts';
import { GAME_IDS } from '../core/records.ts';
import { expectProse, lookaheadFor } from './harness.ts';

function setUp({ record, solution }: Puzzle) {
  const { match } = parseRecord(record, 0);
  const solved = match.fork();
  for (const line of solution) solved.playText(line);
  const actions = solved.log.slice(match.log.length).map(({ action }) => action);
  return {
    lookahead: lookaheadFor(match),
    view: match.view(match.actor),
    position: match.log.length,
    actions,
  };
}

describe.each(GAME_IDS)('the puzzles of %s', (gameId) => {
  const file = `${import.meta.dirname}/../../resources/puzzles/${gameId}.json`;
  const { puzzles } = readResource(file, puzzlesSchema, JSON.parse(readFileSync(file, 'utf8')));

  test('are enough, and of several grades and ideas', () => {
    const kinds = (field: keyof Puzzle) => new Set(puzzles.map((puzzle) => puzzle[field])).size;
    expect(kinds('id')).toBe(puzzles.length);
    expect(kinds('record')).toBeGreaterThanOrEqual(gameId === 'rocket-strike' ? 30 : 60);
    expect(kinds('level')).toBeGreaterThan(2);
    expect(kinds('idea')).toBeGreaterThan(1);
  });

  test('each have words, and a solution that replays and meets the goal, which doing nothing does not', () => {
    for (const puzzle of puzzles) {
      const { lookahead, ...choice } = setUp(puzzle);
      const { names, ai } = lookahead.definition;
      expect(names.ideas).toHaveProperty(puzzle.idea);
      expectProse(inBothLanguages([{ phrase: names.goals[puzzle.goal.kind], values: puzzle.goal }]));
      expect(shortfallOf(lookahead, puzzle.goal, choice), puzzle.id).toBeNull();
      const lack = shortfallOf(lookahead, puzzle.goal, { ...choice, actions: [ai.defenceRules.endTurn] });
      expect(lack, puzzle.id).not.toBeNull();
      expectProse(inBothLanguages([lack!]));
    }
  });

  // The miner asks for twice as much, so a small change to the computer players needs no new puzzles.
  test('ask for no defence of a game that is lost anyway', () => {
    const hopeless = puzzles.filter((puzzle) => {
      if (puzzle.goal.kind !== SURVIVE.kind) return false;
      const { lookahead, ...choice } = setUp(puzzle);
      return lookahead.prospectOf(choice, FIRST_LOOK * LINES_SHARE).chance < LOST / 2;
    });
    expect(hopeless.map(({ id }) => id)).toEqual([]);
  });

  test('answer a wrong try with a reply that replays', () => {
    for (const puzzle of new Map(puzzles.map((each) => [each.goal.kind, each])).values()) {
      const { lookahead, actions: solution, ...situation } = setUp(puzzle);
      const actions = [lookahead.definition.ai.defenceRules.endTurn];
      const { reason, reply } = rebut(lookahead, puzzle.goal, { ...situation, actions }, solution)!;
      expectProse(reason);
      expect(lookahead.legs.play(situation.view, [...actions, ...reply]).actions).toEqual([
        ...actions,
        ...reply,
      ]);
    }
  });
});
