import type { Component } from 'svelte';
import type { SVGAttributes } from 'svelte/elements';
import BarbedSpear from '~icons/game-icons/barbed-spear';
import BowArrow from '~icons/game-icons/bow-arrow';
import Broadsword from '~icons/game-icons/broadsword';
import Crossbow from '~icons/game-icons/crossbow';
import HorseHead from '~icons/game-icons/horse-head';
import Sling from '~icons/game-icons/sling';
import Spears from '~icons/game-icons/spears';
import WoodClub from '~icons/game-icons/wood-club';
import type { TroopId } from '#worker/games/battlefield/rules/troops.ts';

export const TROOP_ICONS: Readonly<Record<TroopId, Component<SVGAttributes<SVGSVGElement>>>> = {
  clubmen: WoodClub,
  spearmen: Spears,
  swordsmen: Broadsword,
  riders: HorseHead,
  slingers: Sling,
  javelineers: BarbedSpear,
  archers: BowArrow,
  crossbowmen: Crossbow,
};

/** By side, about the origin and 80 across: a pointed shield for A and a round one for B. */
export const SHIELD_OUTLINES = [
  'M0-40Q17-32 35-33V-2Q35 27 0 43Q-35 27-35-2V-33Q-17-32 0-40Z',
  'M0-38A38 38 0 0 1 0 38A38 38 0 0 1 0-38Z',
] as const;
