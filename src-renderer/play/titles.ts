import { formatPhrase, type Language, type Phrase } from '#worker/core/phrase.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import { tutorialWords } from '#renderer/tutorial/words.ts';
import { coachWords } from './coach/words.ts';
import type { GameUi } from './game-ui.ts';

const LANGUAGES: readonly Language[] = ['en', 'ru'];

/** The titles that the app gives a game by itself, as finished texts. */
export function defaultTitles({ name, campaign }: GameUi): Phrase[] {
  const tutorial = (language: Language): string =>
    formatPhrase(language, tutorialWords.title, { game: name });
  const missions = campaign?.rules.story.missions.map((mission) => mission.name) ?? [];
  return [name, { en: tutorial('en'), ru: tutorial('ru') }, ...missions];
}

/** A stored title in the player's language, if the app gave it. One that the player typed stays as it is. */
export function shownTitle(ui: GameUi, title: string): string {
  const { language } = settings.current;
  const known = defaultTitles(ui).find(({ en, ru }) => title === en || title === ru);
  if (known) return known[language];
  const turn = Number(/\d+/.exec(title.split(' · ')[1] ?? '') ?? 0);
  const branchTitle = (wording: Language, of: string): string =>
    formatPhrase(wording, coachWords.branchTitle, { turn: formatPhrase(wording, ui.turnName, { turn }), of });
  const start = LANGUAGES.map((wording) => branchTitle(wording, '')).find((each) => title.startsWith(each));
  return start ? branchTitle(language, shownTitle(ui, title.slice(start.length))) : title;
}
