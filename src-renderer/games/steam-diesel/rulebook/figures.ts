import type { Phrase } from '#worker/core/phrase.ts';
import { targetsFrom } from '#worker/games/steam-diesel/rules/fire.ts';
import { hexesWithin, parseHex } from '#worker/games/steam-diesel/rules/hex.ts';
import { WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { destinationsOf } from '#worker/games/steam-diesel/rules/movement.ts';
import { describeUnit } from '#worker/games/steam-diesel/rules/pieces.ts';
import { headquartersOf, typeOf, unitsOf, type State } from '#worker/games/steam-diesel/rules/state.ts';
import type { Brush } from '../board/brush.ts';
import { outlineOf } from '../board/geometry.ts';
import { drawPlan, drawScreen, drawShot, drawTarget } from '../board/marks.ts';
import type { Chapter } from './chapter.ts';

/** The paths, costs and screens in these pictures are worked out by the rules themselves. */
export interface Figure {
  /** For `sketch`. */
  readonly drawing: string;
  readonly caption: Phrase;
  readonly annotate?: (brush: Brush, scene: State) => void;
}

function showDrives(brush: Brush, scene: State): void {
  const goals = ['5,1', '5,3'].map((name) => parseHex(brush.grid, name));
  unitsOf(scene, WEST).forEach((unit, index) => {
    const drives = destinationsOf(scene, unit, scene.rules.vehicleSteps).filter(
      ({ hex }) => hex === goals[index],
    );
    const { resource } = typeOf(scene, unit);
    const piece = describeUnit(scene, unit);
    for (const { path, cost } of drives) {
      drawPlan(
        brush,
        [{ kind: 'moved', piece, path: [...path], cost, resource, carrying: false }],
        brush.scheme.reach,
      );
    }
  });
}

function showShots(brush: Brush, scene: State): void {
  const from = parseHex(brush.grid, '2,2');
  for (const target of targetsFrom(scene, from)) {
    if (target.screenedBy.length > 0) drawScreen(brush, from, target);
    else drawShot(brush, from, target.hex, brush.scheme.reach);
    drawTarget(brush, target);
  }
}

function showDeployment(brush: Brush, scene: State): void {
  const near = hexesWithin(brush.grid, headquartersOf(scene, WEST), scene.rules.deploymentRadius);
  brush.region(outlineOf(brush.grid, near), { colour: brush.scheme.reach, tint: 0.1 });
}

export const FIGURES: Readonly<Record<NonNullable<Chapter['figure']>, Figure>> = {
  ground: {
    drawing: `
      . . . ~ ~ .
       . ^ . ~ ~ ~
      . . ~ ~ . .
       . ~ ~ . @ .`,
    caption: { en: 'A mine, contaminated ground and a well.', ru: 'Шахта, заражённая земля и колодец.' },
  },
  deployment: {
    drawing: `
      . . . ~ ~N . . .
       . . I ~ ~ . . .
      . H . . . M . .
       . B . I . . ~ ~
      . . . . C . ~ ~`,
    caption: { en: 'The army gathers round its headquarters.', ru: 'Войско собирается вокруг штаба.' },
    annotate: showDeployment,
  },
  movement: {
    drawing: `
      . . ~ ~ ~ . .
       N . ~ ~ ~ . .
      . M ~ ~ ~ . .
       . . ~ ~ . . .
      . . . . . . .`,
    caption: {
      en: 'Steam cuts across. Diesel pays for the way round.',
      ru: 'Пар едет напрямик. ДВС платит за объезд.',
    },
    annotate: showDrives,
  },
  fire: {
    drawing: `
      . . d . . .
       . . . . . .
      m I M C x .
       . . . . . .
      . . . i . .`,
    caption: {
      en: 'The tank fires over its soldier and on the diagonal, but its own car is in the way.',
      ru: 'Танк стреляет через своего пехотинца и по диагонали, а свой бронемобиль ему мешает.',
    },
    annotate: showShots,
  },
  works: {
    drawing: `
      . . . # . .
       . T B # . .
      . H . . _E .
       . R X . _ .`,
    caption: {
      en: 'A turret, blocks, trenches, and a mechanic by his tank.',
      ru: 'Турель, блоки, окопы и механик у своего танка.',
    },
  },
};
