import type { WorkshopRules } from '#worker/workshop/definition.ts';
import { campaign } from '../campaign/index.ts';

export const workshop: WorkshopRules = {
  campaign,
  seatNames: [
    { en: '0', ru: '0' },
    { en: '1', ru: '1' },
  ],
  blank: () => ({ headers: {}, seat: 0 }),
  sceneOf: (_view, setup) => ({ headers: campaign.game.writeSetup(setup as never), seat: 0 }),
  flawsOf: () => [],
  endings: {},
  pieces: {},
  columns: { count: { en: 'Count', ru: 'Число' }, merit: { en: 'Merit', ru: 'Польза' } },
  usesIn: () => [],
};
