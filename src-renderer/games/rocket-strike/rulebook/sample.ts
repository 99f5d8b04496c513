import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
import { BLUE, RED } from '#worker/games/rocket-strike/rules/range/range.ts';
import type { State } from '#worker/games/rocket-strike/rules/state.ts';

const OPENING = `
  hide b2-e2; hide l4-l6; hide c8-e8; hide h5-h6; hide n1-o1; hide j9-k9
  hide h5-k5; hide n2-n4; hide b2-b4; hide d8-e8; hide h9-h10; hide m8-n8; lot red
  walk 1 red-field; walk 2 red-wood; end
  walk 1 blue-field; walk 2 blue-field; walk 3 blue-wood; end; lot red; roll 4
  walk 1 warehouse; pick 1 crate; walk 2 arsenal; take 2 shell; walk 3 red-wood; walk 4 red-wood; end
  walk 4 blue-wood; end; lot red; roll 5
  walk 1 red-field; take 2 shell; walk 2 mortar; shell d8; shell l2; walk 3 arsenal; take 3 engine
  walk 4 radar; ask n3; ask f3; end
  walk 1 warehouse; pick 1 crate; end; lot red; roll 2; task outpost blue-wood
  walk 1 arsenal; walk 2 arsenal; take 2 shell; walk 3 launcher; end
  walk 1 blue-field; end; lot red; roll 3
  walk 1 launcher; assemble 1; rocket i5; fall red-wood; pick 3 crate; take 2 shell; walk 2 mortar; ask b6; end
  walk 2 arsenal; take 2 shell; walk 3 arsenal; take 3 engine`;

let views: readonly State[] | undefined;

/** Each side's view of a short game, for the cover and the rulebook's pictures. */
export function sampleViews(): readonly State[] {
  if (views) return views;
  const match = new Match(newOpening(rocketStrike, {}, 0));
  for (const action of OPENING.trim().split(/[;\n]/)) match.playText(action);
  return (views = [match.view(RED), match.view(BLUE)]);
}
