import type { Message, Phrase } from '#worker/core/phrase.ts';
import { riskOfEnding } from './forecast.ts';
import type { State } from './state.ts';

const words = {
  certainLoss: {
    en: 'The base will fall in the Leviathan’s turn, whatever the dice show.',
    ru: 'В ход Левиафана база падёт, что бы ни выпало на кубике.',
  },
  possibleLoss: {
    en: 'The base may fall in the Leviathan’s turn: the chance is {percent}%.',
    ru: 'В ход Левиафана база может пасть: вероятность {percent}%.',
  },
  lastTurn: {
    en: 'This is the last turn: ending it loses the game.',
    ru: 'Это последний ход: завершив его, вы проиграете.',
  },
} satisfies Record<string, Phrase>;

/** How ending the turn could lose the game. */
export function lossWarning(view: State): Message | null {
  if (view.turn === view.deadline) return { phrase: words.lastTurn };
  const risk = riskOfEnding(view);
  if (risk === 0) return null;
  if (risk === 1) return { phrase: words.certainLoss };
  return { phrase: words.possibleLoss, values: { percent: Number((risk * 100).toPrecision(2)) } };
}
