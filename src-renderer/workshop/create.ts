import type { Design, DesignKind } from '#worker/campaign/design.ts';
import type { Seat } from '#worker/core/game.ts';
import type { Opening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { standardRuleset, writeRuleset } from '#worker/core/ruleset.ts';
import { workshopFor } from '#worker/games/workshop-registry.ts';
import type { WorkshopRules } from '#worker/workshop/definition.ts';
import { newDesign, newMission } from '#worker/workshop/starts.ts';
import { say } from '#renderer/app/language.ts';
import { router } from '#renderer/app/router.svelte.ts';
import { freshSeed } from '#renderer/play/saves.ts';
import { addDesign } from './store.ts';
import { firstNames } from './words.ts';

export async function createDesign(design: Design): Promise<void> {
  router.go('design', await addDesign(design));
}

export function blankDesign(workshop: WorkshopRules, kind: DesignKind): Design {
  const design = newDesign(workshop, kind, say(firstNames[kind]));
  if (kind === 'house-rules') return design;
  const scene = workshop.blank(standardRuleset(workshop.campaign.game.ruleTables), new Random(freshSeed()));
  return { ...design, missions: [newMission(workshop, scene)] };
}

/** `view` is `viewer`'s, so the mission holds no secret that they do not know. */
export function createFromPosition(
  { game, ruleset, setup }: Omit<Opening, 'seed'>,
  view: unknown,
  viewer: Seat,
): Promise<void> {
  const workshop = workshopFor(game);
  return createDesign({
    ...newDesign(workshop, 'mission', say(firstNames.mission)),
    rules: ruleset.version,
    house: writeRuleset(game.ruleTables, ruleset).House ?? '',
    missions: [newMission(workshop, workshop.sceneOf(view, setup, viewer))],
  });
}
