import { expect, test } from 'vitest';
import { playerNamed } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { Random } from '#worker/core/random.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import { parseRecord } from '#worker/records/record.ts';

const STANDOFF = `Game: battlefield
Rules: 2
Army-A: swordsmen 16, swordsmen 16, archers 20, archers 20
Army-B: clubmen 30, crossbowmen 20, archers 20, archers 20
Start-A: 30, 33, 32, 42
Start-B: 39, 17, 29, 28

end
`;

test.each(['novice', 'easy', 'casual'])('%s does not wait a turn out with its whole army', (level) => {
  const { match } = parseRecord(STANDOFF, 0);
  const create = playerNamed(aiFor(match.game), level)!;
  for (let seed = 0; seed < 20; seed++) {
    const player = create(match.opening.setup, new Engines());
    expect(player(match.view(1), new Random(seed)).length).toBeGreaterThan(1);
  }
});
