import { inBothLanguages, type Message } from '#worker/core/phrase.ts';
import { compare } from '#worker/games/rocket-strike/coach/differences.ts';
import type { GameLine } from '#worker/games/rocket-strike/coach/lines.ts';
import { END } from '#worker/games/rocket-strike/rules/actions.ts';
import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
import { Legs } from '#worker/coach/legs.ts';
import { expectProse } from '#tests/coach/harness.ts';
import type { Scene } from '../rules/scene.ts';

/** A scene's squads are put in place by hand, so each line is played on a new one. */
export function lineOf(setUp: () => Scene, texts: string): GameLine {
  const scene = setUp();
  const legs = new Legs(rocketStrike, scene.state.setup);
  const [start, position] = [legs.copyOf(scene.state), scene.match.log.length];
  const actions = scene.play(texts).match.log.slice(position);
  return legs.lineOf(
    start,
    start.side,
    actions.map(({ action }) => action),
    END,
  );
}

export function said(message: Message) {
  const text = inBothLanguages([message]);
  expectProse(text);
  return text;
}

/** What differs, the weightiest first. */
export function differences(setUp: () => Scene, worse: string, better: string) {
  return compare(lineOf(setUp, worse), lineOf(setUp, better))
    .sort((one, other) => other.weight - one.weight)
    .map(({ idea, fault, remedy, concern, piece }) => ({
      idea,
      fault: said(fault).en,
      remedy: said(remedy).en,
      concern: said(concern).en,
      thing: piece?.thing,
      russian: said(fault).ru.replace(/\s/g, ' '),
    }));
}
