import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import type { BattleEvent } from '#worker/games/battlefield/rules/events.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import type { State } from '#worker/games/battlefield/rules/state.ts';

/** A position to illustrate, and the orders about to be given in it. */
export interface Scene {
  readonly view: State;
  readonly plan?: readonly BattleEvent[];
}

/** Scenes are played through the standard rules, so a picture cannot show what is not allowed. */
function playScene(squadsA: string, squadsB: string, played: string, planned: string): Scene {
  const sides = [squadsA, squadsB].map((text) => text.split(', ').map((squad) => squad.split(' at ')));
  const [armyA, armyB] = sides.map((squads) => squads.map(([troops]) => troops).join(', '));
  const match = new Match(newOpening(battlefield, { 'Army-A': armyA, 'Army-B': armyB }, 0));
  const play = (lines: string, events?: BattleEvent[]): void =>
    lines
      .split('; ')
      .filter(Boolean)
      .forEach((line) => match.playText(line, null, events));

  for (const squads of sides) {
    squads.forEach(([, cell], index) => cell && play(`place ${index + 1} ${cell}`));
    play('end');
  }
  play(played);
  const view = match.state.slice();
  const plan: BattleEvent[] = [];
  play(planned, plan);
  return { view, plan };
}

export const SCENES = {
  cover: () =>
    playScene(
      'riders 12 at 23, spearmen 20 at 33, archers 14 at 43',
      'swordsmen 13 at 36, crossbowmen 15 at 26, clubmen 26 at 46, spearmen 18 at 39',
      'move 33 34; end; move 36 35; move 35 34; end',
      'move 23 24; move 24 25; move 25 26; strike 26; shoot 43 46',
    ),
  formation: () =>
    playScene(
      'archers 12 at 30, slingers 20 at 21, spearmen 15 at 33, riders 8 at 53',
      'crossbowmen 12 at 39, javelineers 12 at 47, swordsmen 10 at 26, clubmen 20 at 46',
      '',
      '',
    ),
  march: () =>
    playScene(
      'clubmen 20 at 32, spearmen 12 at 33',
      'swordsmen 10 at 36',
      'end; move 36 35; end',
      'move 32 22; move 22 23; move 23 24',
    ),
  attack: () =>
    playScene(
      'archers 12 at 23, spearmen 15 at 43',
      'clubmen 20 at 26, riders 10 at 46',
      'end; move 46 45; end',
      'shoot 23 26; move 43 44; move 44 45; strike 45',
    ),
  camp: () =>
    playScene(
      'riders 12 at 23',
      'archers 8 at 39, spearmen 10 at 47',
      'move 23 24; move 24 25; move 25 26; move 26 27; end; end',
      'move 27 28; move 28 38; move 38 39; strike 39',
    ),
} satisfies Record<string, () => Scene>;
