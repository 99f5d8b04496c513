import type { Event } from '../../../src-worker/rules/leviathan/events.ts';
import { END_TURN } from '../../../src-worker/rules/leviathan/actions.ts';
import { planEconomy } from '../../../src-worker/rules/leviathan/economy.ts';
import { riskOfEnding } from '../../../src-worker/rules/leviathan/forecast.ts';
import { isWon } from '../../../src-worker/rules/leviathan/goals.ts';
import { gridOf } from '../../../src-worker/rules/leviathan/grid.ts';
import { nameOf } from '../../../src-worker/rules/leviathan/names.ts';
import { apply } from '../../../src-worker/rules/leviathan/play.ts';
import { type Ending, type State } from '../../../src-worker/rules/leviathan/state.ts';
import { isSpawn } from '../../../src-worker/rules/leviathan/things.ts';
import { formatPhrase, type Language, type Message, type Phrase } from '../../../src-worker/rules/phrase.ts';
import type { Action, Outcome } from '../../../src-worker/rules/rules.ts';
import { words } from './words.ts';

const endings: Record<Ending, Phrase> = {
  cryo: {
    en: 'Five cryo chambers ran on turn {turn}, and the colony sleeps safely.',
    ru: 'На {turn}-м ходу заработали пять криокамер, и колония спит в безопасности.',
  },
  slain: {
    en: 'The Leviathan took 25 hits on turn {turn}, and fell.',
    ru: 'На {turn}-м ходу Левиафан получил 25 ударов и пал.',
  },
  survived: { en: 'The colony held out until turn {turn}.', ru: 'Колония продержалась до {turn}-го хода.' },
  purged: {
    en: 'The last of the spawn was gone by turn {turn}.',
    ru: 'К {turn}-му ходу порождений не осталось.',
  },
  deadline: {
    en: 'Turn {turn} was the last, and the goal was not reached.',
    ru: '{turn}-й ход был последним, а цель не достигнута.',
  },
  'base-destroyed': {
    en: 'The Leviathan’s spawn destroyed the base on turn {turn}.',
    ru: 'На {turn}-м ходу порождения Левиафана уничтожили базу.',
  },
  'base-reached': {
    en: 'The Leviathan reached the base on turn {turn}.',
    ru: 'На {turn}-м ходу Левиафан добрался до базы.',
  },
  resign: { en: 'The colony was abandoned on turn {turn}.', ru: 'На {turn}-м ходу колония была оставлена.' },
};

const planWords = {
  wins: { en: 'You can win this turn.', ru: 'В этот ход можно победить.' },
  build: { en: 'build the {name} at {cell}', ru: 'строится {name} на {cell}' },
  destroy: { en: 'destroy the {name} at {cell}', ru: 'уничтожается {name} на {cell}' },
  guard: {
    en: 'put the {name} at {cell} on guard{times, plural, one {} other { # times}}',
    ru: '{name} на {cell} встаёт на дежурство{times, plural, =1 {} one { # раз} few { # раза} other { # раз}}',
  },
  steps: { en: '{steps}', ru: '{steps}' },
  loses: { en: 'This loses the base.', ru: 'Так база будет потеряна.' },
  save: {
    en: 'Build nothing, and save up: you will have {materials, plural, one {# material} other {# materials}}.',
    ru: 'Ничего не строить и копить: материалов станет {materials}.',
  },
} satisfies Record<string, Phrase>;

export function explainOutcome({ cause }: Outcome, { turn }: State): Message {
  return { phrase: endings[cause as Ending], values: { turn } };
}

/** How ending the turn could lose the game. */
function lossWarning(view: State): Message | null {
  if (view.turn === view.deadline) return { phrase: words.lastTurn };
  const risk = riskOfEnding(view);
  if (risk === 0) return null;
  if (risk === 1) return { phrase: words.certainLoss };
  return { phrase: words.possibleLoss, values: { percent: Number((risk * 100).toPrecision(2)) } };
}

/** What ending the turn would lose or waste, the worst first. */
export function endWarning(view: State): Message | null {
  const count = planEconomy(view, 0).materials - view.materials;
  return lossWarning(view) ?? (count > 0 ? { phrase: words.idleFactories, values: { count } } : null);
}

const DEED_WORDS = { built: planWords.build, destroyed: planWords.destroy, guarding: planWords.guard };
type Deed = Extract<Event, { type: keyof typeof DEED_WORDS }>;

function isDeed(event: Event): event is Deed {
  return event.type === 'destroyed' ? isSpawn(event.kind) : event.type in DEED_WORDS;
}

export function explainPlan(actions: readonly Action[], view: State): Message {
  const events: Event[] = [];
  for (const action of actions) if (action !== END_TURN) apply(view, action, events);
  if (view.ending) return { phrase: isWon(view) ? planWords.wins : planWords.loses };

  const warning = actions.includes(END_TURN) ? lossWarning(view) : null;
  const deeds = events.filter(isDeed);
  if (deeds.length === 0) return warning ?? { phrase: planWords.save, values: { materials: view.materials } };
  const listed = (language: Language): string => {
    const steps = deeds.map(({ type, kind, cell }) =>
      formatPhrase(language, DEED_WORDS[type], {
        name: nameOf(kind)[language].toLowerCase(),
        cell: gridOf(view).name(cell),
        times: deeds.filter((deed) => deed.type === type && deed.cell === cell).length,
      }),
    );
    const sentence = `${[...new Set(steps)].join('; ').replace(/^./, (letter) => letter.toUpperCase())}.`;
    return warning ? `${sentence} ${formatPhrase(language, warning.phrase, warning.values)}` : sentence;
  };
  return { phrase: planWords.steps, values: { steps: { en: listed('en'), ru: listed('ru') } } };
}
