import type { Design } from '#worker/campaign/design.ts';
import { designTitleOf } from '#worker/campaign/story.ts';
import type { WorkshopRules } from '#worker/workshop/definition.ts';
import { builtInCampaign, builtInMission } from '#worker/workshop/starts.ts';
import { say } from '#renderer/app/language.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import { blankDesign } from './create.ts';
import { listDesigns } from './store.ts';
import { workshopWords as words } from './words.ts';

/** Something that a new design, or a campaign's new mission, can start from. */
export interface Source {
  readonly label: string;
  make(): Design;
}

/** A blank first, then what is built in, then the player's own. */
export async function sourcesOf(workshop: WorkshopRules, kind: Design['kind']): Promise<Source[]> {
  const { game, story } = workshop.campaign;
  const { language } = settings.current;
  const builtIn: Record<Design['kind'], Source[]> = {
    'house-rules': [],
    campaign: [
      { label: say(words.builtIn, { title: story.name }), make: () => builtInCampaign(workshop, language) },
    ],
    mission: story.missions.map((mission, index) => ({
      label: say(words.builtIn, { title: mission.name }),
      make() {
        const copy = builtInMission(workshop, index, language);
        return {
          ...blankDesign(workshop, kind),
          name: copy.name,
          missions: [{ ...copy, name: '', next: [] }],
        };
      },
    })),
  };
  return [
    {
      label: say(kind === 'house-rules' ? words.standardRules : words.blank),
      make: () => blankDesign(workshop, kind),
    },
    ...builtIn[kind],
    ...(await listDesigns(game.id, kind)).map(({ design }) => ({
      label: say(words.own, { title: designTitleOf(design) }),
      make: () => design,
    })),
  ];
}
