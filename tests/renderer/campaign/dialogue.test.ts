import { expect, test } from 'vitest';
import { campaignOf } from '#worker/campaign/campaign.ts';
import { readDesign } from '#worker/campaign/read-design.ts';
import { campaign } from '#worker/games/battlefield/campaign/index.ts';
import { parseRecord } from '#worker/records/record.ts';
import { Dialogue } from '#renderer/campaign/story/dialogue.svelte.ts';
import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';

const START =
  'Game: battlefield\nRules: 2\nArmy-A: riders 8\nArmy-B: clubmen 5\nStart-A: 30\nStart-B: 39\n\n';
const lines = [1, 1, 4].map((atLeast, index) => ({ text: `line ${index}`, measure: 'turns', atLeast }));
const [mission] = campaignOf(campaign, readDesign(campaign, { missions: [{ headers: {}, lines }] })).story
  .missions;

function openedAfter(rounds: number) {
  const { match } = parseRecord(START + 'end\nend\n'.repeat(rounds), 0);
  const playback = { view: match.state, isPast: false, position: 0 };
  const session = { match, game: match.game, setup: match.opening.setup, playback, flow: { canAct: true } };
  const dialogue = new Dialogue(campaign, mission, session as unknown as GameSession);
  /** What is said in this round, which is then played out. */
  return () => {
    const before = dialogue.spoken.length;
    dialogue.follow();
    dialogue.follow();
    const said =
      dialogue.spoken
        .slice(before)
        .map(({ text }) => text.en)
        .join() || undefined;
    for (const line of ['end', 'end']) match.playText(line);
    return said;
  };
}

test('lines that fall due together are spoken a turn apart, and each once', () => {
  expect(Array.from({ length: 5 }, openedAfter(0))).toEqual([
    'line 0',
    'line 1',
    undefined,
    'line 2',
    undefined,
  ]);
});

test('a battle that is opened again repeats nothing', () => {
  expect(Array.from({ length: 3 }, openedAfter(1))).toEqual([undefined, undefined, 'line 2']);
});

test('undo takes back a line that no longer holds, and it is spoken again when it does', () => {
  const { match } = parseRecord(START, 0);
  const playback = { view: match.state, isPast: false, position: 0 };
  const session = { match, game: match.game, setup: match.opening.setup, playback, flow: { canAct: true } };
  const dialogue = new Dialogue(campaign, mission, session as unknown as GameSession);
  const spokenAt = (position: number) => {
    match.rewind(Math.min(position, match.log.length));
    while (match.log.length < position) match.playText('end');
    playback.position = position;
    dialogue.follow();
    return dialogue.spoken.length;
  };
  expect([0, 2, 6, 4, 0, 6].map(spokenAt)).toEqual([1, 2, 3, 2, 2, 3]);
});
