import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDesign } from '#worker/campaign/read-design.ts';
import { workshop } from '#worker/games/leviathan/workshop/index.ts';
import { mayLead, withMission, withoutMission, withRoute } from '#worker/workshop/routes.ts';
import { newDesign, newMission } from '#worker/workshop/starts.ts';

const blank = newMission(workshop, { headers: {}, seat: 0 });

test('any changes to the map leave a campaign that opens, with its start and every mission in a place of its own', () => {
  const change = fc.tuple(
    fc.constantFrom('add', 'add', 'route', 'route', 'route', 'remove'),
    fc.nat(),
    fc.nat(),
  );
  fc.assert(
    fc.property(fc.array(change, { maxLength: 30, size: 'max' }), (changes) => {
      let missions: readonly (typeof blank)[] = [blank];
      for (const [kind, ...picks] of changes) {
        const [from, to] = picks.map((pick) => missions[pick % missions.length]);
        if (kind === 'add') missions = withMission(missions, blank, from);
        else if (kind === 'remove')
          missions = from.id === blank.id ? missions : withoutMission(missions, from);
        else if (mayLead(missions, from.id, to.id))
          missions = withRoute(missions, from.id, to.id, !from.next.includes(to.id));
      }
      expect(
        readDesign(workshop.campaign, { ...newDesign(workshop, 'campaign', ''), missions }).missions,
      ).toEqual(missions);
      expect(missions[0].id).toBe(blank.id);
      expect(new Set(missions.map(({ at }) => at.join())).size).toBe(missions.length);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('the road goes on past a mission that is removed', () => {
  const two = withMission([blank], blank, blank);
  const three = withMission(two, blank, two[1]);
  expect(mayLead(three, three[2].id, three[1].id)).toBe(false);
  expect(withoutMission(three, three[1]).map(({ next }) => next)).toEqual([[three[2].id], []]);
});
