import { Engines } from '#worker/ai/search/engines.ts';
import { hintOf } from '#worker/coach/hint.ts';
import { Lookahead } from '#worker/coach/lookahead.ts';
import { bestActions, reviewChoice } from '#worker/coach/reviewer.ts';
import { NOBODY, type Action } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import { writeAction } from '#worker/core/notation.ts';
import { formatPhrase, type Language, type Phrase } from '#worker/core/phrase.ts';
import { coachFor } from '#worker/games/coach-registry.ts';
import {
  choicesOf,
  annotationOf,
  lossOf,
  mistakesIn,
  type Annotation,
} from '#worker/protocol/annotations.ts';
import { readMatch } from './replay.ts';
import type { Report } from './report.ts';
import { seatToAct } from './seat-to-act.ts';

const words = {
  mistake: {
    en: 'Turn {turn}, seat {seat}: −{loss, number, percent}. {reason}\n  Played: {played}\n  Reply: {refutation}\n  Better: {better}\n  {remedy}',
    ru: 'Ход {turn}, сторона {seat}: −{loss, number, percent}. {reason}\n  Сыграно: {played}\n  Ответ: {refutation}\n  Лучше: {better}\n  {remedy}',
  },
  noMistakes: { en: 'No turn cost anything to speak of.', ru: 'Заметных ошибок не нашлось.' },
} satisfies Record<string, Phrase>;

function lookaheadFor({ game, opening }: Match): Lookahead {
  return new Lookahead(coachFor(game), opening.setup, new Engines());
}

/** Runs of actions that follow one another from `position`, as lines of a record. They stop where one is not legal. */
function spell(match: Match, position: number, ...runs: (readonly Action[])[]): string[][] {
  const { game } = match;
  const state = match.stateAt(position);
  let isLegal = true;
  return runs.map((actions) =>
    actions.flatMap((action) => {
      isLegal &&= game.actor(state) !== NOBODY && game.refusal(state, action) === null;
      if (!isLegal) return [];
      const text = writeAction(game, state, action);
      game.apply(state, action);
      return [text];
    }),
  );
}

export async function hint(path: string, language: Language): Promise<Report> {
  const match = await readMatch(path);
  const seat = seatToAct(match, 'Use review to see where it was decided.');
  const lookahead = lookaheadFor(match);
  const situation = { view: match.view(seat), position: match.log.length };
  const { concern, steps } = hintOf(lookahead, { ...situation, actions: bestActions(lookahead, situation) });
  const texts = spell(match, situation.position, ...steps.map(({ actions }) => actions));
  const json = {
    actions: texts.flat(),
    reason: concern[language],
    steps: steps.map(({ reason }, index) => ({ actions: texts[index], reason: reason[language] })),
  };
  const lines = json.steps.map(
    ({ actions, reason }, index) => `${index + 1}. ${reason} [${actions.join('; ')}]`,
  );
  return { json, text: [json.reason, ...lines].join('\n') };
}

export async function review(path: string, language: Language): Promise<Report> {
  const match = await readMatch(path);
  const lookahead = lookaheadFor(match);
  const annotations: Annotation[] = [];
  for (const [decision, choice] of choicesOf(match, () => true)) {
    const verdict = reviewChoice(lookahead, choice);
    if (verdict) annotations.push(annotationOf(decision, verdict));
  }
  const mistakes = mistakesIn(annotations).flatMap((annotation) => {
    const { turn, seat, start, actions, mistake } = annotation;
    if (!mistake) return [];
    const [played, refutation] = spell(match, start, actions, mistake.refutation);
    const [better] = spell(match, start, mistake.better);
    const [reason, remedy] = [mistake.reason[language], mistake.remedy[language]];
    return [
      { turn, seat, position: start, loss: lossOf(annotation), played, better, refutation, reason, remedy },
    ];
  });
  const cards = mistakes.map(({ played, better, refutation, ...rest }) =>
    formatPhrase(language, words.mistake, {
      ...rest,
      played: played.join('; '),
      better: better.join('; '),
      refutation: refutation.join('; ') || '—',
    }),
  );
  return {
    json: { chances: annotations.flatMap(({ before, after }) => [before, after]), mistakes },
    text: cards.join('\n') || words.noMistakes[language],
  };
}
