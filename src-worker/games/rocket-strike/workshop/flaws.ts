import type { Phrase, Values } from '#worker/core/phrase.ts';
import type { Ruleset } from '#worker/core/ruleset.ts';
import type { Flaw, Scene } from '#worker/workshop/definition.ts';
import { placesAt, sideNames, squadNames } from '../rules/board-words.ts';
import { BLUE, LAUNCHER, MORTAR, RED, SIDES } from '../rules/range/range.ts';
import { siteOf, WEAPONS } from '../rules/range/shots.ts';
import { rulesOf } from '../rules/ruleset.ts';
import { HOURS, isMoot, sharedPlaces, type Setup } from '../rules/setup.ts';
import { shellsIn, UNLADEN } from '../rules/squad.ts';
import { PLACE_WORDS, placeNames, RESPAWNS, type Place } from '../rules/terrain.ts';
import { postOf, readSketch, squadsIn, targetsOf } from './sketch.ts';
import { flawWords as words } from './words.ts';

const flaw = (phrase: Phrase, values: Values, ...places: Place[]): Flaw => ({
  phrase,
  values,
  cells: places.map((place) => PLACE_WORDS[place]),
});

const warning = (...given: Parameters<typeof flaw>): Flaw => ({ ...flaw(...given), isWarning: true });

function squadFlaws(setup: Setup): Flaw[] {
  const absent = SIDES.filter((side) => setup.posts[side].length === 0);
  return [
    ...absent.map((side) => flaw(words.noSquads, { side: sideNames[side] }, RESPAWNS[side])),
    ...sharedPlaces(setup).map((place) => flaw(words.shared, { at: placesAt[place] }, place)),
  ];
}

function loadFlaws(setup: Setup): Flaw[] {
  const { squadShells } = rulesOf(setup.ruleset);
  return squadsIn(setup).flatMap((squad) => {
    const { place, load } = postOf(setup, squad);
    const values = { squad: squadNames[squad], squadShells, isShells: shellsIn(load) > 0 };
    if (shellsIn(load) > squadShells) return flaw(words.overloaded, values, place);
    const isUseless = load !== UNLADEN && setup.wrecked.includes(values.isShells ? MORTAR : LAUNCHER);
    return isUseless ? warning(words.uselessLoad, values, place) : [];
  });
}

function goalFlaws(setup: Setup): Flaw[] {
  const { goal, hours, points, wrecked } = setup;
  const { objectCells, hitPoints } = rulesOf(setup.ruleset);
  const weapons = WEAPONS.map(siteOf).filter((site) => !wrecked.includes(site));
  const flaws = targetsOf(setup).flatMap((site) => {
    if (wrecked.includes(site)) return flaw(words.wreckedTarget, { site: placeNames[site] }, site);
    const canBeHit = weapons.some((weapon) => weapon !== site);
    return canBeHit ? [] : warning(words.safeTarget, { site: placeNames[site] }, site);
  });
  if (!goal && hours < HOURS.least) flaws.push(flaw(words.tooShort, { least: HOURS.least }));
  if (goal?.kind === 'score' || goal?.kind === 'deny') {
    const side = goal.kind === 'score' ? RED : BLUE;
    const values = {
      side: sideNames[side],
      points: goal.points,
      most: points[side] + objectCells * hitPoints,
    };
    if (isMoot(setup)) flaws.push(flaw(words.reached, values));
    else if (goal.points > values.most) flaws.push(warning(words.farMark, values));
  }
  if (weapons.length === 0 && goal?.kind !== 'hold' && goal?.kind !== 'disable')
    flaws.push(warning(words.noWeapons, {}, LAUNCHER, MORTAR));
  return flaws;
}

export function flawsOf(scene: Scene, ruleset: Ruleset): Flaw[] {
  const sketch = readSketch(scene, ruleset);
  return [...squadFlaws(sketch), ...goalFlaws(sketch), ...loadFlaws(sketch)];
}
