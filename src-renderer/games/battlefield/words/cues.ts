import type { Outcome } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import type { BattleEvent } from '#worker/games/battlefield/rules/events.ts';
import { cellName, enemyOf, SIDE_A } from '#worker/games/battlefield/rules/field.ts';
import { killsBreakTies } from '#worker/games/battlefield/rules/ruleset.ts';
import type { Setup } from '#worker/games/battlefield/rules/setup.ts';
import { sideOf, type Cause, type State } from '#worker/games/battlefield/rules/state.ts';
import { TROOP_NAMES } from '#worker/games/battlefield/rules/troops.ts';
import type { Cue } from '#renderer/play/cue.ts';
import { wordingFor } from '#renderer/players/side-names.ts';
import { BLOW_TIMES } from '../board/blows/timing.ts';
import { ENDINGS, logWords } from './log.ts';
import { SIDE_NAMES } from './screen.ts';

const EFFECTS = {
  placed: { milliseconds: 180, sound: 'place' },
  lifted: {},
  entered: { milliseconds: 260, sound: 'place' },
  withdrew: { milliseconds: 300, sound: 'step' },
  moved: { milliseconds: 150, sound: 'step' },
  struck: { ...BLOW_TIMES.struck, impact: 'strike' },
  'struck-back': { ...BLOW_TIMES['struck-back'], impact: 'strike' },
  overran: { ...BLOW_TIMES.overran, impact: 'strike' },
  shot: { ...BLOW_TIMES.shot, sound: 'shot' },
} as const satisfies Record<string, Cue>;

function endingOf({ winner, cause }: Outcome, { ruleset }: Setup): Message {
  const side = winner ?? SIDE_A;
  const ending = ENDINGS[cause as Cause];
  const values = { winner: SIDE_NAMES[side], loser: SIDE_NAMES[enemyOf(side)] };
  return {
    phrase: wordingFor(ending.en.includes('{winner}') ? values.winner : values.loser, ending),
    values: { ...values, tieBreak: killsBreakTies(ruleset) },
  };
}

export const explainOutcome = (outcome: Outcome, _view: State, setup: Setup): Message =>
  endingOf(outcome, setup);

export function cue(event: BattleEvent, setup: Setup): Cue {
  switch (event.kind) {
    case 'half-began':
      return { beginsTurn: true };
    case 'ended':
      return { line: endingOf(event, setup), seat: event.winner ?? undefined, milliseconds: 200 };
    case 'field-point': {
      const values = { side: SIDE_NAMES[event.side], points: event.points };
      return { line: { phrase: logWords.fieldPoint, values }, seat: event.side };
    }
    default: {
      const losses = 'target' in event && {
        target: TROOP_NAMES[event.target.type],
        damage: event.damage,
        killed: event.killed,
        healthLeft: event.healthLeft,
      };
      const values = { name: TROOP_NAMES[event.type], cell: cellName(event.cell), ...losses };
      return {
        ...EFFECTS[event.kind],
        line: { phrase: logWords[event.kind], values },
        seat: sideOf(event.squad),
        thread: event.kind === 'moved' ? `march-${event.squad}` : undefined,
      };
    }
  }
}
