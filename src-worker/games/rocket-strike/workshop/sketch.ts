import type { Seat } from '#worker/core/game.ts';
import { HeaderReader, type Headers } from '#worker/core/headers.ts';
import type { Ruleset } from '#worker/core/ruleset.ts';
import type { Scene } from '#worker/workshop/definition.ts';
import { enemyOf, MORTAR, RADAR, SIDES, SITES, type Site } from '../rules/range/range.ts';
import { rulesOf } from '../rules/ruleset.ts';
import { MOST_POINTS, readTerms, writeSetup, type Goal, type Post, type Setup } from '../rules/setup.ts';
import { CRATE, numberOf, sideOf, SQUADS_OF, UNLADEN, type Load, type Squad } from '../rules/squad.ts';
import { FIELDS, RESPAWNS, WOODS, type Place } from '../rules/terrain.ts';

/** A new goal of points lies this many hits beyond the head start. */
const USUAL_HITS = 3;

/** A set-up that the rules may not accept yet, and the player's side. */
export interface Sketch extends Setup {
  readonly seat: Seat;
  /** The headers that the editor does not show, such as `Seed`. */
  readonly others: Headers;
}

export function readSketch({ headers, seat }: Scene, ruleset: Ruleset): Sketch {
  const reader = HeaderReader.of(headers);
  const terms = readTerms(reader, ruleset, true);
  return {
    ...terms,
    seat,
    others: Object.fromEntries(reader.unread().map(({ key, value }) => [key, value])),
  };
}

export function writeSketch(sketch: Sketch): Scene {
  return { headers: { ...writeSetup(sketch), ...sketch.others }, seat: sketch.seat };
}

export const squadsIn = ({ posts }: Setup): Squad[] =>
  SIDES.flatMap((side) => SQUADS_OF[side].slice(0, posts[side].length));

export const postOf = ({ posts }: Setup, squad: Squad): Post => posts[sideOf(squad)][numberOf(squad) - 1];

export const squadsPosted = (setup: Setup, place: Place): Squad[] =>
  squadsIn(setup).filter((squad) => postOf(setup, squad).place === place);

const withPosts = (sketch: Sketch, side: Seat, posts: readonly Post[]): Sketch => ({
  ...sketch,
  posts: sketch.posts.with(side, posts),
});

export const withNewSquad = (sketch: Sketch, side: Seat, place: Place): Sketch =>
  withPosts(sketch, side, [...sketch.posts[side], { place, load: UNLADEN }]);

/** The squads after it move up a number. */
export const withoutSquad = (sketch: Sketch, squad: Squad): Sketch =>
  withPosts(sketch, sideOf(squad), sketch.posts[sideOf(squad)].toSpliced(numberOf(squad) - 1, 1));

export function withSquadAt(sketch: Sketch, squad: Squad, place: Place): Sketch {
  const posts = sketch.posts[sideOf(squad)];
  return withPosts(
    sketch,
    sideOf(squad),
    posts.with(numberOf(squad) - 1, { ...postOf(sketch, squad), place }),
  );
}

/** A side has one crate, so it is taken from whoever had it. */
export function withLoad(sketch: Sketch, squad: Squad, load: Load): Sketch {
  const posts = sketch.posts[sideOf(squad)].map((post, index) => {
    if (index === numberOf(squad) - 1) return { ...post, load };
    return load === CRATE && post.load === CRATE ? { ...post, load: UNLADEN } : post;
  });
  return withPosts(sketch, sideOf(squad), posts);
}

const toggled = (sites: readonly Site[], site: Site): Site[] =>
  SITES.filter((each) => sites.includes(each) !== (each === site));

export const withWreckToggled = (sketch: Sketch, site: Site): Sketch => ({
  ...sketch,
  wrecked: toggled(sketch.wrecked, site),
});

/** The sites that Red must knock out. */
export const targetsOf = ({ goal }: Setup): readonly Site[] => (goal?.kind === 'disable' ? goal.sites : []);

/** With its last target gone, Red has to lead on points. */
export function withTargetToggled(sketch: Sketch, site: Site): Sketch {
  const sites = toggled(targetsOf(sketch), site);
  return { ...sketch, goal: sites.length > 0 ? { kind: 'disable', sites } : { kind: 'lead' } };
}

/** A goal of that kind to start from, which the start does not settle if that can be helped. */
export function usualGoal({ ruleset, points, wrecked }: Setup, kind: Goal['kind']): Goal {
  if (kind === 'lead') return { kind };
  if (kind === 'hold') return { kind, place: MORTAR };
  if (kind === 'disable') return { kind, sites: [SITES.find((site) => !wrecked.includes(site)) ?? RADAR] };
  const [red, blue] = points;
  const mark = (kind === 'score' ? red : blue) + USUAL_HITS * rulesOf(ruleset).hitPoints;
  return { kind, points: Math.min(MOST_POINTS, mark) };
}

function mirrored(place: Place): Place {
  const pair = [WOODS, FIELDS, RESPAWNS].find((places) => places.includes(place));
  return pair ? pair[enemyOf(pair.indexOf(place))] : place;
}

/** The armies trade colours and flanks, and the player keeps theirs. The goal stays Red's, and so changes hands. */
export function withColoursSwapped(sketch: Sketch): Sketch {
  const { posts, points, styles, starter, seat, goal } = sketch;
  return {
    ...sketch,
    posts: posts.toReversed().map((own) => own.map(({ place, load }) => ({ place: mirrored(place), load }))),
    points: points.toReversed(),
    styles: styles.toReversed(),
    starter: starter === null ? null : enemyOf(starter),
    seat: enemyOf(seat),
    goal: goal?.kind === 'hold' ? { ...goal, place: mirrored(goal.place) } : goal,
  };
}
