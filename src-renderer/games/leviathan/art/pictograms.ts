import type { Component } from 'svelte';
import type { SVGAttributes } from 'svelte/elements';
import Amplifier from '~icons/game-icons/aerial-signal';
import Fort from '~icons/game-icons/brick-wall';
import Module from '~icons/game-icons/crane';
import Factory from '~icons/game-icons/factory';
import Accelerator from '~icons/game-icons/fast-forward-button';
import Base from '~icons/game-icons/habitat-dome';
import Cub from '~icons/game-icons/maggot';
import Launcher from '~icons/game-icons/missile-launcher';
import Generator from '~icons/game-icons/power-lightning';
import Silo from '~icons/game-icons/rocket';
import Nest from '~icons/game-icons/scarab-beetle';
import Gun from '~icons/game-icons/sentry-gun';
import Cryo from '~icons/game-icons/snowflake-2';
import EnemyAmplifier from '~icons/game-icons/spotted-mushroom';
import Metaboliser from '~icons/game-icons/stomach';
import Hive from '~icons/game-icons/wasp-sting';
import * as kinds from '#worker/games/leviathan/rules/kinds.ts';

interface Pictogram {
  readonly Icon: Component<SVGAttributes<SVGSVGElement>>;
  readonly colour: string;
}

const FLESH = 'var(--flesh)';

export const pictograms: Readonly<Record<kinds.Kind, Pictogram>> = {
  [kinds.BASE]: { Icon: Base, colour: 'var(--home)' },
  [kinds.GUN]: { Icon: Gun, colour: 'var(--arms)' },
  [kinds.LAUNCHER]: { Icon: Launcher, colour: 'var(--arms)' },
  [kinds.SILO]: { Icon: Silo, colour: 'var(--arms)' },
  [kinds.GENERATOR]: { Icon: Generator, colour: 'var(--energy)' },
  [kinds.FACTORY]: { Icon: Factory, colour: 'var(--materials)' },
  [kinds.AMPLIFIER]: { Icon: Amplifier, colour: 'var(--marks)' },
  [kinds.CRYO]: { Icon: Cryo, colour: 'var(--builds)' },
  [kinds.FORT]: { Icon: Fort, colour: 'var(--works)' },
  [kinds.MODULE]: { Icon: Module, colour: 'var(--works)' },
  [kinds.ENEMY_AMPLIFIER]: { Icon: EnemyAmplifier, colour: '#5b3fa8' },
  [kinds.HIVE]: { Icon: Hive, colour: '#a8322f' },
  [kinds.NEST]: { Icon: Nest, colour: '#86391f' },
  [kinds.ACCELERATOR]: { Icon: Accelerator, colour: FLESH },
  [kinds.METABOLISER]: { Icon: Metaboliser, colour: FLESH },
  [kinds.CUB]: { Icon: Cub, colour: '#b5480f' },
};
