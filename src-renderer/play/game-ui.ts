import type { Component } from 'svelte';
import type { CampaignRules } from '#worker/campaign/campaign.ts';
import type { Mission, Story } from '#worker/campaign/missions.ts';
import type { Game, Outcome, Seat } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import type { Ruleset } from '#worker/core/ruleset.ts';
import type { CoachNames } from '#worker/protocol/coach.ts';
import type { Level } from '#worker/protocol/levels.ts';
import type { Tutorial } from '#renderer/tutorial/tutorial.ts';
import type { WorkshopUi } from '#renderer/workshop/workshop-ui.ts';
import type { Cue } from './cue.ts';
import type { SessionView } from './session/session-view.ts';
import type { SetupDraft } from './setup-draft.svelte.ts';

export interface CampaignUi<Company = unknown> {
  readonly rules: CampaignRules<unknown, unknown, Company>;
  /** The ground under the campaign's map. It fills a box of any shape, about 3:2 at its largest. */
  readonly Backdrop: Component;
  /** What the player does between battles, in a box 884×634 at the least. Each change is stored at once. */
  readonly Camp?: Component<{
    company: Company;
    mission: Mission;
    story: Story;
    onchange: (company: Company) => void;
    /** Takes back the last change, while there is one. */
    onundo?: () => void;
  }>;
  /** The company's names and service records, with which the chronicle ends. */
  readonly Veterans?: Component<{ company: Company; story: Story }>;
  /** What the result screen says of the company that went into a battle and the one that came out. */
  readonly Report?: Component<{
    mission: Mission;
    before: Company;
    after: Company;
    won: boolean;
    isLast: boolean;
  }>;
}

/** A handicap, as headers that the rules have anyway. */
export interface HandicapTerms {
  readonly headers: Headers;
  /** What it gives the side that is helped, in a sentence. */
  readonly terms: Message;
}

/** All that the window knows of one game. */
export interface GameUi<Setup = unknown, State = unknown, Event = unknown, Company = unknown> {
  readonly game: Game<Setup, State, Event>;
  readonly name: Phrase;
  /** One sentence for the home screen. */
  readonly tagline: Phrase;
  /** Made by `sidesCalled`, so that they give way to the players' names. */
  readonly seatNames: readonly Phrase[];
  /** Names `{turn}` as this game counts it, with a case for 0, the set-up. */
  readonly turnName: Phrase;

  /** The home screen's illustration. It fills a box of about 3:2, cropped if need be. */
  readonly Cover: Component;
  /** A side's shape, one em square. */
  readonly SeatMark: Component<{ seat: Seat }>;
  /** Fills a box of 16:10. It is given a spectator's view. */
  readonly Thumbnail: Component<{ setup: Setup; view: State }>;
  /** The game's own part of the set-up screen. */
  readonly SetupForm: Component<{ draft: SetupDraft }>;
  /** The whole playing screen, built on `BoardFrame`. It is made anew whenever a secret view changes hands. */
  readonly Screen: Component<{ session: SessionView<Setup, State, Event> }>;
  /** What the result adds to the reason, such as loot or a best result, in a column 340 px wide. */
  readonly Summary?: Component<{ session: SessionView<Setup, State, Event> }>;
  /** Built from `RuleSection` and `Rule`. Every number on it comes from `ruleset`. */
  readonly Rulebook: Component<{ ruleset: Ruleset }>;
  readonly tutorial?: Tutorial;
  readonly campaign?: CampaignUi<Company>;
  /** It needs `campaign`. */
  readonly workshop?: WorkshopUi;
  /** `load` gives the contents of `resources/puzzles/<game>.json`, which only the puzzles' screens need. */
  readonly puzzles?: CoachNames & { load(): Promise<{ default: unknown }> };

  /** It is given only events that the viewer may know. */
  cue(event: Event, setup: Setup): Cue;
  /** Why the game ended, in a sentence. */
  explainOutcome(outcome: Outcome, view: State, setup: Setup): Message;
  /** For a solo game, whose ladder is one of set-ups: which of them this is, if any. */
  levelOf?(setup: Setup): Level | null;
  /** For such a game: the headers of a level's set-up. */
  headersOf?(level: Level): Headers;
  /** What helps a weaker player in the seat `helped`, by 1, 2 or 3 steps. */
  handicap?(setup: Setup, helped: Seat, step: number): HandicapTerms;
  /** False for a set-up whose result says nothing of a player's strength. It is not rated. */
  isFair?(setup: Setup): boolean;
  /**
   * For a game in which seat 0 attacks: the headers that change when the players change sides, or null if they cannot.
   * In any other game for two, the first roll is the lots for the first move.
   */
  exchangeSides?(setup: Setup): Headers | null;
}

/** Checks a `GameUi` against its game's types, then forgets them: shared code only hands a game its own values. */
export function defineGameUi<Setup, State, Event, Company = null>(
  ui: GameUi<Setup, State, Event, Company>,
): GameUi {
  return ui as unknown as GameUi;
}
