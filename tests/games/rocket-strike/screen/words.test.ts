import { expect, test } from 'vitest';
import { formatPhrase, type Message } from '#worker/core/phrase.ts';
import { Random } from '#worker/core/random.ts';
import { rocketStrikeAi } from '#worker/games/rocket-strike/ai/index.ts';
import { viewEvent } from '#worker/games/rocket-strike/rules/events.ts';
import { endTurnWarning } from '#renderer/games/rocket-strike/input/prospects.ts';
import { rocketProgress } from '#renderer/games/rocket-strike/panel/rocket-progress.ts';
import { chapters } from '#renderer/games/rocket-strike/rulebook/chapters.ts';
import { cue } from '#renderer/games/rocket-strike/words/cues.ts';
import { Scene } from '../rules/scene.ts';

const english = (message?: Message | null) => message && formatPhrase('en', message.phrase, message.values);

test('every event and rocket step of a whole match is worded in both languages', () => {
  const { match, events } = new Scene({ Hours: '8' });
  const [bot, random] = [rocketStrikeAi.createBot(match.opening.setup), new Random(1)];
  const messages: Message[] = [];
  for (; !match.outcome; match.rollDice(events)) {
    const view = match.view(match.actor);
    const actions = bot.script(match.view(match.actor), random);
    messages.push(rocketProgress(view, view.side).next);
    for (const action of actions) match.play(action, events);
  }
  messages.push(...events.flatMap((event) => cue(viewEvent(event, 0), match.opening.setup).line ?? []));
  for (const { phrase, values } of messages) {
    expect(formatPhrase('en', phrase, values)).not.toMatch(/undefined|NaN|object\]|[а-я]/);
    expect(formatPhrase('ru', phrase, values)).not.toMatch(/[a-z]/);
  }
});

test('the log tells a radar answer only to the side that asked', () => {
  const scene = Scene.with({ r1: 'radar' });
  const { setup } = scene.state;
  const [answer] = scene.play('ask h5').pass(4).seen('answered');
  expect(english(cue(viewEvent(answer, 0), setup).line)).toBe('The radar says that H5 is occupied.');
  expect(english(cue(viewEvent(answer, 1), setup).line)).toBe('Red gets an answer from the radar.');
});

test('the rocket’s next step follows it round its cycle', () => {
  const scene = Scene.with();
  const next = () => english(rocketProgress(scene.state, 0).next);
  expect(next()).toBe('Pick up the crate with the hull at the warehouse.');
  scene.put({ r1: 'launcher, crate' });
  expect(next()).toBe('Fetch an engine from the arsenal.');
  scene.put({ r2: 'launcher, engine' }).play('assemble 1; rocket a1; fall red-wood');
  expect(next()).toBe('Pick up the empty crate at the launcher. The hull lies in the Red wood.');
});

test('ending the turn warns of gas, an unused shot and a deserted radar', () => {
  const warning = (scene: Scene) => english(endTurnWarning(scene.state));
  expect(warning(Scene.with())).toBeNull();
  expect(warning(Scene.with({ r1: 'mortar, 1 shell' }))).toMatch(/still fire the mortar/);
  expect(warning(Scene.with({ r1: 'radar' }).play('ask a1; walk 1 launcher'))).toMatch(/left the radar/);
  expect(warning(Scene.with({ r1: 'arsenal' }).until(10).play('lot red; roll 1'))).toMatch(/die in the gas/);
});

test('the rulebook has each of K1 to K25 once', () => {
  const numbers = chapters.flatMap(({ rules }) => rules.map(({ id }) => Number(id.slice(1))));
  expect(numbers.toSorted((a, b) => a - b)).toEqual(Array.from({ length: 25 }, (_, index) => index + 1));
});
