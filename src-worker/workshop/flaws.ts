import { DesignError, type Place } from '#worker/campaign/design-error.ts';
import type { Design, MissionDesign } from '#worker/campaign/design.ts';
import { DIFFICULTIES } from '#worker/campaign/missions.ts';
import { ruleHeadersOf } from '#worker/campaign/story.ts';
import { withoutHeaders, type Headers } from '#worker/core/headers.ts';
import { newOpening } from '#worker/core/opening.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { excerpt, RecordError } from '#worker/core/record-error.ts';
import { rulesetIn } from '#worker/core/ruleset.ts';
import type { Flaw, WorkshopRules } from './definition.ts';

const words = {
  noRoute: { en: 'No route leads to this mission.', ru: 'К этому заданию не ведёт ни одна дорога.' },
  noEnding: {
    en: 'This game has no ending “{cause}”. Choose from {endings}.',
    ru: 'В этой игре нет исхода «{cause}». Есть такие: {endings}.',
  },
  emptyFeat: {
    en: 'Feat {number} can never be earned: its least is above its most.',
    ru: 'Подвиг {number} невыполним: нижняя граница выше верхней.',
  },
} satisfies Record<string, Phrase>;

/** A flaw, and where it lies in its mission's part of the file. */
export interface PlacedFlaw extends Flaw {
  readonly place: Place;
}

const isFatal = ({ isWarning }: Flaw): boolean => !isWarning;

/** The game's own account of what is wrong with a set-up. The rules have the last word on whether it opens. */
export function flawsOfHeaders(workshop: WorkshopRules, headers: Headers, seat: number): Flaw[] {
  const { game } = workshop.campaign;
  let flaws: Flaw[] = [];
  try {
    const scene = { headers: withoutHeaders(headers, 'Rules', 'House'), seat };
    flaws = workshop.flawsOf(scene, rulesetIn(game.ruleTables, headers));
    if (!flaws.some(isFatal)) newOpening(game, headers, 0);
    return flaws;
  } catch (error) {
    if (error instanceof RecordError) return [error.reason, ...flaws];
    throw error;
  }
}

/** Every change to a campaign asks for all its missions' flaws, and leaves most of their headers as they were. */
const lastFound = new WeakMap<Headers, { readonly terms: string; readonly flaws: readonly PlacedFlaw[] }>();

function flawsOfSetups(
  workshop: WorkshopRules,
  design: Design,
  { seat, headers, byDifficulty }: MissionDesign,
): readonly PlacedFlaw[] {
  const terms = JSON.stringify([design.game, ruleHeadersOf(design), seat, byDifficulty]);
  const last = lastFound.get(headers);
  if (last?.terms === terms) return last.flaws;
  const flawsWith = (changes: Headers, ...place: Place): PlacedFlaw[] =>
    flawsOfHeaders(workshop, { ...ruleHeadersOf(design), ...headers, ...changes }, seat).map((flaw) => ({
      ...flaw,
      place,
    }));

  const flaws = flawsWith({}, 'headers');
  for (const difficulty of DIFFICULTIES) {
    const changes = byDifficulty[difficulty];
    if (changes && !flaws.some(isFatal))
      flaws.push(...flawsWith(changes, 'byDifficulty', difficulty).filter(isFatal));
  }
  lastFound.set(headers, { terms, flaws });
  return flaws;
}

/** Those that stop it from being played come first. */
export function flawsOfMission(workshop: WorkshopRules, design: Design, index: number): PlacedFlaw[] {
  const { id, feats, metBy = [] } = design.missions[index];
  const flaws = [...flawsOfSetups(workshop, design, design.missions[index])];
  const endings = Object.keys(workshop.endings);
  for (const [place, cause] of metBy.entries())
    if (!endings.includes(cause))
      flaws.push({
        phrase: words.noEnding,
        values: { cause: excerpt(cause), endings: endings.join(', ') },
        place: ['metBy', place],
      });
  for (const [feat, { atLeast = -Infinity, atMost = Infinity }] of feats.entries())
    if (atLeast > atMost)
      flaws.push({ phrase: words.emptyFeat, values: { number: feat + 1 }, place: ['feats', feat] });
  if (index > 0 && !design.missions.some(({ next }) => next.includes(id)))
    flaws.push({ phrase: words.noRoute, place: ['id'] });
  return flaws.toSorted((one, other) => Number(isFatal(other)) - Number(isFatal(one)));
}

/** The first thing that stops a design from being played, and the mission that has it. */
export function firstFlawOf(
  workshop: WorkshopRules,
  design: Design,
): { index: number; flaw: PlacedFlaw } | null {
  for (const index of design.missions.keys()) {
    const flaw = flawsOfMission(workshop, design, index).find(isFatal);
    if (flaw) return { index, flaw };
  }
  return null;
}

/** Throws a DesignError for that flaw. */
export function checkPlayable(workshop: WorkshopRules, design: Design): void {
  const first = firstFlawOf(workshop, design);
  if (first)
    throw new DesignError(
      ['missions', first.index, ...first.flaw.place],
      first.flaw.phrase,
      first.flaw.values,
    );
}
