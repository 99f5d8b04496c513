import type { CampaignRules } from '#worker/campaign/campaign.ts';
import type { Mission, Story } from '#worker/campaign/missions.ts';
import type { Seat } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Match } from '#worker/core/match.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import type { Random } from '#worker/core/random.ts';
import type { Ruleset } from '#worker/core/ruleset.ts';
import type { PieceUse } from '#worker/protocol/playtest.ts';

/** A mission's start position and terms, without `Rules` and `House`, and the player's side in it. */
export interface Scene {
  readonly headers: Headers;
  readonly seat: Seat;
}

/** Something wrong with a mission in the making. */
export interface Flaw extends Message {
  /** Where it is, by the names that records give cells, hexes or places. */
  readonly cells?: readonly string[];
  /** True if the mission can be played and shared all the same. */
  readonly isWarning?: boolean;
}

/** What the workshop needs of one game, without a window. */
export interface WorkshopRules<Setup = unknown, State = unknown, Event = unknown> {
  readonly campaign: CampaignRules<Setup, State>;
  readonly seatNames: readonly Phrase[];

  /** The least that can be played, as a designer's starting point. */
  blank(ruleset: Ruleset, random: Random): Scene;
  /** A position as `viewer`, a seat or SPECTATOR, knows it. What no header can hold is left out. */
  sceneOf(view: State, setup: Setup, viewer: Seat): Scene;
  /**
   * All that is wrong with a scene, in a designer's words. It takes whatever the game's editor can write, or the rules
   * accept, and is quick enough to run at every stroke.
   */
  flawsOf(scene: Scene, ruleset: Ruleset): Flaw[];
  /** For a game that carries a company: the headers of a campaign's mission, with an army like the one that would arrive. */
  alone?(mission: Mission, story: Story): Headers;

  /** A short name for each cause of an outcome. */
  readonly endings: Readonly<Record<string, Phrase>>;
  /** What can be built, bought or fired, by its name in records. */
  readonly pieces: Readonly<Record<string, Phrase>>;
  /** The headings of a playtest's columns: `count` for each side and game, and `merit` for each one counted. */
  readonly columns: Readonly<Record<'count' | 'merit', Phrase>>;
  /** By seat, for a finished match and all its events. A piece that a side never had is left out. */
  usesIn(match: Match<Setup, State, Event>, events: readonly Event[]): PieceUse[][];
}
