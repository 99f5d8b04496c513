import { describe, expect, test } from 'vitest';
import { differencesOf } from '#worker/coach/contrast.ts';
import { bestActions } from '#worker/coach/reviewer.ts';
import { hintOf } from '#worker/coach/hint.ts';
import { viewOf } from '#worker/core/game.ts';
import { inBothLanguages } from '#worker/core/phrase.ts';
import { Random } from '#worker/core/random.ts';
import { stretchesOf } from '#worker/core/turns.ts';
import { choicesOf } from '#worker/protocol/annotations.ts';
import { parseRecord } from '#worker/records/record.ts';
import { sampleRecord } from '../core/positions.ts';
import { GAME_IDS } from '../core/records.ts';
import { expectProse, lookaheadFor } from './harness.ts';

const spread = <Item>(items: Item[], count: number) =>
  items.filter((_, index) => index % Math.ceil(items.length / count) === 0);

describe.each(GAME_IDS)('in %s', (gameId) => {
  const { match } = parseRecord(sampleRecord(gameId), 0);
  const lookahead = lookaheadFor(match);

  test('a hint’s steps hold every order of its plan, from the set-up on, and all of it is prose', () => {
    for (const { start, seat } of spread(stretchesOf(match.log), 4)) {
      const situation = {
        view: viewOf(match.game, match.opening.setup, match.stateAt(start), seat),
        position: start,
      };
      const plan = bestActions(lookahead, situation, 0.04);
      const { concern, piece, steps } = hintOf(lookahead, { ...situation, actions: plan });
      expect(steps.flatMap(({ actions }) => actions)).toEqual(plan);
      expect(steps.filter(({ actions }) => actions.length === 0)).toEqual([]);
      [concern, ...(piece ? [piece.text] : []), ...steps.map(({ reason }) => reason)].forEach(expectProse);
    }
  });

  test('a line does not differ from itself, and what differs between two is prose with a known idea', () => {
    const ideas = new Set<string>();
    for (const [, choice] of spread([...choicesOf(match, () => true)], 16)) {
      const { view } = choice;
      const turns = [
        choice.actions,
        [lookahead.definition.ai.defenceRules.endTurn],
        lookahead.plan(view, 0, new Random(1)),
      ];
      const lines = turns.map((actions) =>
        lookahead.lineOf(view, lookahead.prospectOf({ ...choice, actions }, 0, 1).runs[0]),
      );
      for (const worse of lines) {
        expect(differencesOf(lookahead, worse, worse)).toEqual([]);
        for (const { idea, fault, remedy, concern, piece } of lines.flatMap((better) =>
          differencesOf(lookahead, worse, better),
        )) {
          ideas.add(idea);
          for (const message of [fault, remedy, concern, piece?.text ?? fault])
            expectProse(inBothLanguages([message]));
        }
      }
    }
    expect(ideas.size).toBeGreaterThan(1);
    expect(Object.keys(lookahead.definition.names.ideas)).toEqual(expect.arrayContaining([...ideas]));
  });
});
