// Makes the README's pictures: a mission of each game, part of the way through its stored victory.
import { mkdirSync, readFileSync } from 'node:fs';
import { missionOf } from '#worker/campaign/campaign.ts';
import { opponentAt } from '#worker/campaign/opponent.ts';
import { writeOpening } from '#worker/core/opening.ts';
import { stretchesOf } from '#worker/core/turns.ts';
import { workshopFor } from '#worker/games/workshop-registry.ts';
import type { Json, SeatHolder } from '#worker/protocol/bridge.ts';
import { parseRecord } from '#worker/records/record.ts';
import { missionAlone } from '#worker/workshop/starts.ts';
import { call } from '#tests/e2e/harness/bridge.ts';
import { settled } from '#tests/e2e/table.ts';
import { withApp } from './bench-app/window.ts';

const FOLDER = 'docs/pictures';
const SCENES = [
  { game: 'battlefield', id: 'toll-bridge', share: 0.5 },
  { game: 'leviathan', id: 'long-night', share: 0.5 },
  { game: 'steam-diesel', id: 'first-claims', share: 0.6 },
  { game: 'rocket-strike', id: 'the-final', share: 0.6 },
];

mkdirSync(FOLDER, { recursive: true });
await withApp({}, async ({ page }) => {
  for (const { game, id, share } of SCENES) {
    const { match } = parseRecord(readFileSync(`tests/campaigns/${game}/${id}.normal.ffr`, 'utf8'), 0);
    const workshop = workshopFor(match.game);
    const { design, story } = workshop.campaign;
    const mission = missionOf(workshop.campaign, id);
    const turns = stretchesOf(match.log).filter(({ seat }) => seat === mission.seat);
    match.rewind(turns[Math.floor(turns.length * share)].start);

    const enemy: SeatHolder = {
      kind: 'computer',
      level: opponentAt(game, mission),
      engine: 'best',
      seconds: 1,
    };
    const gestures = [{ seat: mission.seat, actions: match.log.map(({ text }) => text) }];
    const gameId = await call(page, 'createGame', {
      game,
      title: mission.name.en,
      parentId: null,
      headers: writeOpening(match.opening),
      seats: Array.from({ length: match.game.seats }, (_, seat) =>
        seat === mission.seat ? { kind: 'person' } : enemy,
      ),
      extras: { mission: missionAlone(workshop, design, story.missions.indexOf(mission)) as unknown as Json },
      gestures,
      cursor: gestures.length,
      status: { turn: match.turn, outcome: null },
    });
    await page.evaluate(`location.hash = '#/play/${gameId}'`);
    await page.reload();
    await settled(page);
    await page.screenshot({ path: `${FOLDER}/${game}.jpg`, quality: 88 });
  }
});
