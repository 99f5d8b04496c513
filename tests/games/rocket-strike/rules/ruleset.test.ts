import { render } from 'svelte/server';
import { describe, expect, test } from 'vitest';
import { playerNamed, playOut } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { formatPhrase, type Message } from '#worker/core/phrase.ts';
import { Random } from '#worker/core/random.ts';
import type { RuleTable } from '#worker/core/ruleset.ts';
import { rocketStrikeAi } from '#worker/games/rocket-strike/ai/index.ts';
import { isFamiliar } from '#worker/games/rocket-strike/ai/evaluation.ts';
import { RULE_TABLES } from '#worker/games/rocket-strike/rules/ruleset.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import Rulebook from '#renderer/games/rocket-strike/rulebook/Rulebook.svelte';
import { cue } from '#renderer/games/rocket-strike/words/cues.ts';
import { mission, RED_LAYOUT, Scene } from './scene.ts';

const [table] = RULE_TABLES;

function rulebookOf(House: string, language: 'en' | 'ru' = 'en') {
  settings.current = { ...settings.current, language };
  return render(Rulebook, { props: { ruleset: new Scene({ House }).state.setup.ruleset } }).body;
}

const spell = (name: string, value: number) =>
  `${name} ${(table as RuleTable)[name].isSwitch ? ['off', 'on'][value] : value}`;

const english = ({ phrase, values }: Message) => formatPhrase('en', phrase, values);

describe('a game obeys its house rules', () => {
  test('for objects', () => {
    const scene = new Scene({ House: 'objects.short 4' }).play(RED_LAYOUT);
    expect(scene.state.side).toBe(0);
    expect(scene.refusal('hide h1-j1')).toBe('size-used');
    expect(scene.play('hide h1-i1').state.side).toBe(1);
  });

  test('for shots, and the log tells them', () => {
    const House = 'rocket.reach 2, hit.points 7, knockout.shells 2, repair.rounds 1, knockout.points 9';
    const scene = Scene.with(
      { r1: 'launcher, crate', r2: 'launcher, engine', r3: 'mortar, 2 shells' },
      { House },
    );
    expect(scene.play('assemble 1; rocket i5; fall red-wood').points).toEqual([28, 0]);
    expect(scene.play('shell radar; shell radar').points).toEqual([37, 0]);
    expect(scene.seen('site-shot').map((event) => english(cue(event, scene.state.setup).line!))).toEqual([
      'Radar: Red lands shell 1 of 2.',
      'Radar: Red puts it out of action for 10 minutes. +9',
    ]);
    expect(scene.pass(2).seen('repaired')).toHaveLength(1);
  });

  test('for the arsenal and for loads', () => {
    const House = 'arsenal.shells 2, squad.shells 2';
    const scene = Scene.with(
      { r1: 'arsenal', r2: 'arsenal', r3: 'arsenal', r4: 'arsenal, 2 shells' },
      { House },
    );
    expect(scene.refusal('take 4 shell')).toBe('laden');
    expect(scene.play('take 1 shell; take 2 shell').refusal('take 3 shell')).toBe('shell-taken');
    expect(() => mission({ House, 'Squads-Red': 'mortar 3 shells' })).toThrow(/at most 2 shells/);
  });

  test('for the radar', () => {
    const scene = Scene.with({ r1: 'radar' }, { House: 'radar.requests 3, radar.rounds 1' });
    expect(scene.play('ask a1; ask b1; ask c1').refusal('ask d1')).toBe('radar-busy');
    expect(scene.pass(2).seen('answered')).toHaveLength(3);
  });

  test('for outposts', () => {
    const scene = Scene.with({ r1: 'red-wood' }, { House: 'outpost.turns 3, outpost.points 8' });
    scene.until(30).play('lot red; roll 6; task outpost red-wood');
    expect(scene.pass(4).points).toEqual([0, 0]);
    expect(scene.pass().points).toEqual([8, 0]);
  });
});

test('the rulebook shows changed numbers', () => {
  const House = 'hit.points 4, knockout.shells 2';
  expect(rulebookOf(House)).toContain('A hit is worth 4 points.');
  expect(rulebookOf(House)).toContain('or two shells in a row');
  expect(rulebookOf(House, 'ru')).toContain('Попадание стоит 4 очка.');
  expect(rulebookOf(House, 'ru')).toContain('две мины подряд');
});

test.each(['en', 'ru'] as const)('every number is in the %s rulebook', (language) => {
  const standard = rulebookOf('', language);
  const unshown = Object.entries(table).filter(
    ([name, { value, min, max }]) =>
      rulebookOf(spell(name, value === max ? min : max), language) === standard,
  );
  expect(unshown).toEqual([]);
});

test('the network is used only under the rules that it learnt, also in a worker’s copy', () => {
  const isUsed = (House: string) => isFamiliar(structuredClone(new Scene({ House }).state.setup));
  expect([isUsed(''), isUsed('radar.rounds 6')]).toEqual([true, false]);
});

const random = new Random(18);
const houseOf = (pick: (min: number, max: number) => number) =>
  Object.entries(table)
    .map(([name, { min, max }]) => spell(name, pick(min, max)))
    .join(', ');

test.each([
  ['the least', houseOf(Math.min)],
  ['the greatest', houseOf(Math.max)],
  ...[1, 2, 3, 4].map((draw) => [`random ${draw}`, houseOf((min, max) => min + random.below(max - min + 1))]),
])('the computer plays to the end under house rules: %s', (_, House) => {
  const { match } = new Scene({ Hours: '3', House });
  const engines = new Engines();
  const players = ['script', 'mcts:30'].map((name) =>
    playerNamed(rocketStrikeAi, name)!(match.opening.setup, engines),
  );
  playOut(match, players, new Random(1));
  expect(match.outcome?.cause).toMatch(/points/);
});
