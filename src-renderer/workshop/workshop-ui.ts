import type { Component } from 'svelte';
import type { Phrase } from '#worker/core/phrase.ts';
import type { Ruleset } from '#worker/core/ruleset.ts';
import type { Flaw, Scene, WorkshopRules } from '#worker/workshop/definition.ts';

/** What a game's editor is given. It keeps nothing of the mission itself, so undo only has to hand it another scene. */
export interface EditorProps {
  /** Headers that the rules accept, or that this editor wrote. They may have any flaw that it lets a designer make. */
  scene: Scene;
  ruleset: Ruleset;
  /** The workshop words them under the editor, which marks their cells. */
  flaws: readonly Flaw[];
  /** True in a campaign, where a game that carries a company brings the player's own. */
  isInCampaign: boolean;
  /** Changes in a row with one `stroke`, such as those of a drag, are one step of undo. */
  onchange: (scene: Scene, stroke?: unknown) => void;
}

/** Numbers of the rules that the form sets out as a table: `<row>.<column>` is a number's name, where it has one. */
export interface RuleGrid {
  readonly heading: Phrase;
  readonly rows: Readonly<Record<string, Phrase>>;
  readonly columns: Readonly<Record<string, Phrase>>;
}

export interface WorkshopUi {
  readonly rules: WorkshopRules;
  /** Built on `EditorFrame`. It fills a box of 1232×586 at the least. */
  readonly Editor: Component<EditorProps>;
  /** The form lists all other numbers one by one. */
  readonly grids: readonly RuleGrid[];
}
