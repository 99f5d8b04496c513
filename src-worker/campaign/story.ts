import type { Headers } from '#worker/core/headers.ts';
import { newOpening } from '#worker/core/opening.ts';
import { formatPhrase, literally, type Language, type Message, type Phrase } from '#worker/core/phrase.ts';
import { RecordError } from '#worker/core/record-error.ts';
import type { MissionRules } from './campaign.ts';
import { textIn, type Design, type FeatDesign, type MissionDesign, type Text } from './design.ts';
import type { Mission, Story } from './missions.ts';

const words = {
  untitled: { en: 'Untitled', ru: 'Без названия' },
  numbered: { en: 'Mission {number}', ru: 'Задание {number}' },
  win: { en: 'Win the game.', ru: 'Выиграйте партию.' },
  atLeast: { en: '{measure}: at least {atLeast, number}.', ru: '{measure}: не меньше {atLeast, number}.' },
  atMost: { en: '{measure}: at most {atMost, number}.', ru: '{measure}: не больше {atMost, number}.' },
  between: {
    en: '{measure}: from {atLeast, number} to {atMost, number}.',
    ru: '{measure}: от {atLeast, number} до {atMost, number}.',
  },
} satisfies Record<string, Phrase>;

const isBlank = (text: Text): boolean => textIn(text, 'en').trim() === '';

/** A designer's text, which is never read as a message's pattern. `otherwise` stands in for an empty one. */
function phraseOf(text: Text, otherwise?: () => Message): Phrase {
  const standIn = isBlank(text) ? otherwise?.() : undefined;
  const said = (language: Language): string =>
    literally(standIn ? formatPhrase(language, standIn.phrase, standIn.values) : textIn(text, language));
  return { en: said('en'), ru: said('ru') };
}

const phraseIfAny = (text: Text): Phrase | null => (isBlank(text) ? null : phraseOf(text));

export function designTitleOf({ name }: Pick<Design, 'name'>): Phrase {
  return phraseOf(name, () => ({ phrase: words.untitled }));
}

/** A design's `Rules` and `House`. A mission's own come first. */
export function ruleHeadersOf({ rules, house }: Design): Headers {
  return { ...(rules !== undefined && { Rules: String(rules) }), ...(house !== '' && { House: house }) };
}

function describeFeat({ measures }: MissionRules, { measure, atLeast, atMost }: FeatDesign): Message {
  const phrase = atMost === undefined ? words.atLeast : atLeast === undefined ? words.atMost : words.between;
  return { phrase, values: { measure: measures[measure].words, atLeast: atLeast ?? 0, atMost: atMost ?? 0 } };
}

function describeObjective(rules: MissionRules, headers: Headers, seat: number): Message {
  try {
    return rules.describeObjective?.(newOpening(rules.game, headers, 0).setup, seat) ?? { phrase: words.win };
  } catch (error) {
    // A mission in the making may not open yet.
    if (error instanceof RecordError) return { phrase: words.win };
    throw error;
  }
}

/** The name of mission number `index`, which costs less than the whole of it. */
export function missionNameOf(design: Design, index: number): Phrase {
  if (design.kind === 'mission') return designTitleOf(design);
  return phraseOf(design.missions[index].name, () => ({
    phrase: words.numbered,
    values: { number: index + 1 },
  }));
}

export function playableMission(rules: MissionRules, design: Design, index: number): Mission {
  const mission: MissionDesign = design.missions[index];
  const headers = { ...ruleHeadersOf(design), ...mission.headers };
  return {
    ...mission,
    name: missionNameOf(design, index),
    briefing: phraseOf(mission.briefing),
    objective: phraseOf(mission.objective, () => describeObjective(rules, headers, mission.seat)),
    headers,
    enemy: phraseIfAny(mission.enemy),
    victory: phraseIfAny(mission.victory),
    defeat: phraseIfAny(mission.defeat),
    lines: mission.lines
      .filter(({ text }) => !isBlank(text))
      .map((line) => ({ ...line, speaker: phraseIfAny(line.speaker), text: phraseOf(line.text) })),
    feats: mission.feats.map((feat) => ({
      ...feat,
      text: phraseOf(feat.text, () => describeFeat(rules, feat)),
    })),
  };
}

export function storyOf(rules: MissionRules, design: Design): Story {
  return {
    name: designTitleOf(design),
    prologue: phraseOf(design.prologue),
    ending: phraseOf(design.ending),
    missions: design.missions.map((_, index) => playableMission(rules, design, index)),
  };
}
