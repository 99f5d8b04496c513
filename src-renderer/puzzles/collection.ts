import type { Message, Phrase } from '#worker/core/phrase.ts';
import { readResource } from '#worker/core/resource.ts';
import { puzzlesSchema, type Puzzle } from '#worker/protocol/coach.ts';
import { parseRecord } from '#worker/records/record.ts';
import { BridgeError } from '#renderer/app/bridge.ts';
import { say } from '#renderer/app/language.ts';
import { gameUis } from '#renderer/games/registry.ts';
import type { GameUi } from '#renderer/play/game-ui.ts';
import { seatWords } from '#renderer/play/seats.ts';
import { dayOf, puzzleOfDay } from './daily.ts';
import type { Exercise } from './exercise.svelte.ts';
import { loadProgress } from './progress.ts';
import { puzzleWords } from './words.ts';

/** A puzzle with its game, its number among that game's, and its words. */
export interface ListedPuzzle extends Puzzle {
  readonly ui: GameUi;
  readonly number: number;
  readonly ideaName: Phrase;
  readonly task: Message;
}

/** By game, and then the easiest first. */
export async function loadPuzzles(): Promise<ListedPuzzle[]> {
  const lists = gameUis.map(async (ui) => {
    if (!ui.puzzles) return [];
    const { load, ideas, goals } = ui.puzzles;
    const { puzzles } = readResource(`puzzles/${ui.game.id}.json`, puzzlesSchema, (await load()).default);
    return puzzles.map((puzzle, index) => ({
      ...puzzle,
      ui,
      number: index + 1,
      ideaName: ideas[puzzle.idea],
      task: { phrase: goals[puzzle.goal.kind], values: puzzle.goal },
    }));
  });
  return (await Promise.all(lists)).flat();
}

/** The first after `last` that is not solved, going round to the start. */
export function nextUnsolved(
  puzzles: readonly ListedPuzzle[],
  solved: ReadonlySet<string>,
  last?: ListedPuzzle,
): ListedPuzzle | undefined {
  const open = puzzles.filter((puzzle) => puzzle !== last && !solved.has(puzzle.id));
  return open.find(({ number }) => number > (last?.number ?? 0)) ?? open.at(0);
}

export async function openPuzzle(id: string): Promise<Exercise> {
  const [puzzles, progress] = await Promise.all([loadPuzzles(), loadProgress().catch(() => null)]);
  const puzzle = puzzles.find((each) => each.id === id);
  if (!puzzle) throw new BridgeError({ kind: 'missing', detail: id });
  const { ui, record, goal, task, number, level, ideaName } = puzzle;
  const { match } = parseRecord(record, 0);
  const solved = match.fork();
  for (const line of puzzle.solution) solved.playText(line);
  const today = dayOf(new Date());
  const isDaily = puzzle === puzzleOfDay(puzzles, today);
  const own = puzzles.filter((each) => each.ui === ui);
  const next = isDaily ? undefined : nextUnsolved(own, progress?.solved ?? new Set(), puzzle);
  return {
    key: id,
    day: isDaily ? today : null,
    ui,
    title: say(isDaily ? puzzleWords.daily : puzzleWords.title, { number }),
    match,
    goal,
    solution: solved.log.slice(match.log.length).map(({ action }) => action),
    label: { phrase: puzzleWords.grade, values: { level: seatWords[level], idea: ideaName } },
    task,
    praise: ui.game.secrets ? puzzleWords.solvedByOdds : puzzleWords.solved,
    target: ui.puzzles?.targetOf?.(goal) ?? null,
    next: next ? ['puzzle', next.id] : null,
  };
}
