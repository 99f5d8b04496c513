import type { Component } from 'svelte';
import type { SVGAttributes } from 'svelte/elements';
import Gunsmith from '~icons/game-icons/anvil-impact';
import Barn from '~icons/game-icons/barn';
import Tent from '~icons/game-icons/barracks-tent';
import Bunker from '~icons/game-icons/bunker';
import Finish from '~icons/game-icons/checkered-flag';
import Swords from '~icons/game-icons/crossed-swords';
import Cycle from '~icons/game-icons/cycle';
import Factory from '~icons/game-icons/factory';
import Flag from '~icons/game-icons/flying-flag';
import Forest from '~icons/game-icons/forest';
import GasMask from '~icons/game-icons/gas-mask';
import Magnifier from '~icons/game-icons/magnifying-glass';
import Launcher from '~icons/game-icons/missile-launcher';
import Mortar from '~icons/game-icons/mortar';
import Sleep from '~icons/game-icons/night-sleep';
import Plant from '~icons/game-icons/nuclear-plant';
import Parachute from '~icons/game-icons/parachute';
import Dish from '~icons/game-icons/radar-dish';
import Sweep from '~icons/game-icons/radar-sweep';
import Mast from '~icons/game-icons/radio-tower';
import Spanner from '~icons/game-icons/spanner';
import Spy from '~icons/game-icons/spy';
import Boot from '~icons/game-icons/walking-boot';
import Watchtower from '~icons/game-icons/watchtower';
import Wheat from '~icons/game-icons/wheat';
import { CRATE, ENGINE, type Load } from '#worker/games/rocket-strike/rules/squad.ts';
import Blast from './Blast.svelte';
import Crate from './Crate.svelte';
import Engine from './Engine.svelte';
import Helmet from './Helmet.svelte';
import Rocket from './Rocket.svelte';
import Shell from './Shell.svelte';

export type Picture = Component<SVGAttributes<SVGSVGElement>>;

export const icons = {
  squad: Helmet,
  shell: Shell,
  engine: Engine,
  crate: Crate,
  rocket: Rocket,
  ask: Sweep,
  blast: Blast,
  duel: Swords,
  gas: GasMask,
  gunsmith: Gunsmith,
  outpost: Watchtower,
  airdrop: Parachute,
  informer: Spy,
  disabled: Flag,
  repair: Spanner,
  resting: Sleep,
  search: Magnifier,
  walk: Boot,
  errand: Cycle,
  finish: Finish,
} satisfies Record<string, Picture>;

export const placeIcons: readonly Picture[] = [
  Dish,
  Launcher,
  Mortar,
  Bunker,
  Barn,
  Forest,
  Forest,
  Wheat,
  Wheat,
  Tent,
  Tent,
];

/** By size. */
export const objectIcons: Readonly<Record<number, Picture>> = { 2: Mast, 3: Plant, 4: Factory };

export function loadIcon(load: Load): Picture {
  if (load === CRATE) return Crate;
  return load === ENGINE ? Engine : Shell;
}
