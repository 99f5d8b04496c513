import type { Headers } from '#worker/core/headers.ts';
import { inBothLanguages, type Message } from '#worker/core/phrase.ts';
import type { BattleLine } from '#worker/games/battlefield/coach/facts.ts';
import { expectProse, lineIn } from '#tests/coach/harness.ts';
import { Battle } from '../rules/battle.ts';

/** Each army is a list such as `riders 10 @33, archers 5 @reserve`. */
export function position(armyA: string, armyB: string, headers: Headers = {}) {
  const [rosters, starts] = [/ @\w+/g, /\w+ \d+ @/g].map((rest) =>
    [armyA, armyB].map((army) => army.replace(rest, '')),
  );
  return new Battle(rosters[0], rosters[1], { 'Start-A': starts[0], 'Start-B': starts[1], ...headers });
}

/** Actions between semicolons, where `33>34>35` is a march. */
export function line({ match }: Battle, script: string) {
  const texts = script.split('; ').flatMap((text) => {
    const cells = text.split('>');
    return cells.length > 1 ? cells.slice(1).map((cell, index) => `move ${cells[index]} ${cell}`) : text;
  });
  return lineIn(match, ...texts) as BattleLine;
}

/** Checks that both languages are prose. */
export function english(message: Message) {
  const text = inBothLanguages([message]);
  expectProse(text);
  return text.en;
}
