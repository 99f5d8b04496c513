import { contrastOf } from '#worker/coach/contrast.ts';
import type { Lookahead } from '#worker/coach/lookahead.ts';
import { FIRST_LOOK, lookAt, MISTAKE, reviewChoice, SECOND_LOOK, type Look } from '#worker/coach/reviewer.ts';
import type { Game } from '#worker/core/game.ts';
import type { Choice } from '#worker/protocol/coach.ts';
import { choicesOf } from '#worker/protocol/annotations.ts';
import type { Level } from '#worker/protocol/levels.ts';
import { selfPlay, type Report } from './self-play.ts';

const CONFIRMING_LOOK = 10 * SECOND_LOOK;
const PLANTING_LOOK = 4 * SECOND_LOOK;
/** A long look confirms a mark if it finds this loss, and calls a turn costly from the second. */
const CONFIRMED = MISTAKE / 2;
const COSTLY = 2 * MISTAKE;
const PLANTED_A_GAME = 6;

const REVIEWED: readonly Level[] = ['novice', 'easy', 'casual', 'normal', 'skilled'];
const HOSTS: readonly Level[] = ['casual', 'normal'];

const percent = (part: number, whole = 1): string => `${((100 * part) / whole).toFixed(0)}%`;

/** With other worlds and dice than the review's, and with its own search for the better turn. */
function independentLook(lookahead: Lookahead, choice: Choice, seconds: number): Look {
  return lookAt(lookahead, { ...choice, position: choice.position + Math.round(1e6 * seconds) }, seconds);
}

/** Reviews whole games between levels until `count` mistakes are marked, and sets the long search on each. */
export function measureMarks(game: Game, count: number, seed: number, report: Report): string {
  const marksByGame: number[] = [];
  let [marks, confirmed] = [0, 0];
  for (const { match, lookahead } of selfPlay(game, REVIEWED, seed)) {
    const before = marks;
    for (const [{ turn }, choice] of choicesOf(match, () => true)) {
      const verdict = reviewChoice(lookahead, choice);
      if (!verdict?.mistake) continue;
      const { loss } = independentLook(lookahead, choice, CONFIRMING_LOOK);
      marks++;
      confirmed += Number(loss >= CONFIRMED);
      const said = percent(Math.abs(verdict.before - verdict.after));
      report(`turn ${turn}: said ${said}, found ${percent(loss)}. ${verdict.mistake.reason.en}`);
    }
    marksByGame.push(marks - before);
    if (marks >= count) break;
  }
  return `${confirmed} of ${marks} marks confirmed (${percent(confirmed, marks)}). Marks by game: ${marksByGame.join(', ')}.`;
}

/**
 * Has Novice play turns of games between better levels, until the long search has called `count` of them costly. Two shorter
 * looks, on other seeds, first leave out those that lose little. A reason is right if the long search's lines show it too.
 */
export function measurePlanted(
  game: Game,
  count: number,
  seed: number,
  report: Report,
  lastTurns = Infinity,
): string {
  let [costly, found, explained] = [0, 0, 0];
  for (const play of selfPlay(game, HOSTS, seed)) {
    const { match, lookahead, random } = play;
    const choices = [...choicesOf(match, () => true)].filter(([{ turn }]) => turn > match.turn - lastTurns);
    for (const [{ turn }, played] of random.shuffle(choices).slice(0, PLANTED_A_GAME)) {
      const choice = { ...played, actions: play.choiceOf('novice', played.view) };
      if (costly === count || independentLook(lookahead, choice, FIRST_LOOK).loss < MISTAKE) continue;
      if (independentLook(lookahead, choice, SECOND_LOOK).loss < (MISTAKE + COSTLY) / 2) continue;
      const long = independentLook(lookahead, choice, PLANTING_LOOK);
      if (long.loss < COSTLY) continue;
      const mistake = reviewChoice(lookahead, choice)?.mistake;
      const ideas = contrastOf(lookahead, choice.view, long.played, long.best).differences.map(
        ({ idea }) => idea,
      );
      costly++;
      found += Number(Boolean(mistake));
      explained += Number(ideas.some((idea) => idea === mistake?.idea));
      report(
        `turn ${turn}: ${percent(long.loss)} by ${ideas.join(', ')}; said ${mistake?.idea}. ${mistake?.reason.en ?? ''}`,
      );
    }
    if (costly === count) break;
  }
  return `Of ${costly} costly turns, ${found} found (${percent(found, costly)}), and ${explained} with the right reason (${percent(explained, costly)}).`;
}
