import { afterEach, expect, test, vi } from 'vitest';
import { newDesign, newMission } from '#worker/workshop/starts.ts';
import { OpenDesign } from '#renderer/workshop/editor/open-design.svelte.ts';
import { workshop } from '#worker/games/leviathan/workshop/index.ts';

const saveDesign = vi.hoisted(() => vi.fn());
vi.mock('#renderer/workshop/store.ts', () => ({ saveDesign }));
afterEach(() => void saveDesign.mockReset());

const design = {
  ...newDesign(workshop, 'mission', 'A'),
  missions: [newMission(workshop, { headers: {}, seat: 0 })],
};
const openDesign = () => new OpenDesign({ key: 'key', design } as never);

test('a stroke is one step of undo, which goes to where it was made, and the last state is stored', async () => {
  const open = openDesign();
  open.changeMission({ headers: { Size: '7' } }, 'drag');
  open.changeMission({ headers: { Size: '11' } }, 'drag');
  open.tab = 'story';
  open.change({ name: 'B' }, 'drag');
  open.change({ name: 'B' });
  open.undo();
  expect([open.design.name, open.mission.headers]).toEqual(['A', { Size: '11' }]);
  open.undo();
  expect([open.design, open.tab, open.canUndo]).toEqual([design, 'board', false]);
  open.redo();
  await open.idle;
  expect(saveDesign.mock.calls).toEqual([
    ['key', { ...design, missions: [{ ...design.missions[0], headers: { Size: '11' } }] }],
  ]);
});

test('a change that the disk refuses stays, and is stored once it can be', async () => {
  const open = openDesign();
  saveDesign.mockRejectedValueOnce(new Error('full'));
  open.change({ name: 'B' });
  await open.idle;
  expect([open.design.name, open.failure]).toEqual(['B', new Error('full')]);
  await open.save();
  expect([open.failure, saveDesign.mock.calls.length]).toEqual([null, 2]);
});
