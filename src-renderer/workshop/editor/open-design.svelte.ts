import type { Design, MissionDesign } from '#worker/campaign/design.ts';
import { ruleHeadersOf } from '#worker/campaign/story.ts';
import { rulesetIn, type Ruleset } from '#worker/core/ruleset.ts';
import { CommitQueue } from '#renderer/app/commit-queue.svelte.ts';
import { saveDesign, type SavedDesign } from '../store.ts';

export type Tab = 'routes' | 'board' | 'briefing' | 'story' | 'rules' | 'playtest';

export const TABS: Readonly<Record<Design['kind'], readonly Tab[]>> = {
  'house-rules': ['rules', 'playtest'],
  mission: ['board', 'briefing', 'story', 'rules', 'playtest'],
  campaign: ['routes', 'board', 'briefing', 'story', 'rules', 'playtest'],
};

/** Leads from the editor into a game of what it holds, and back. */
export const PLAY_KEY = 'F5';

const MOST_STEPS = 500;

/** A design as it was, and where the change from it was made, so that undo shows what it undoes. */
interface Step {
  readonly design: Design;
  readonly tab: Tab;
  readonly missionId: string;
}

/** A design being edited. Each change is shown at once and stored as soon as the last has been. */
export class OpenDesign extends CommitQueue implements SavedDesign {
  readonly key: string;
  readonly ui: SavedDesign['ui'];
  readonly workshop: SavedDesign['workshop'];
  tab: Tab;
  missionId: string;
  #design: Design;
  #stored: Design;
  #past: readonly Step[] = $state.raw([]);
  #future: readonly Step[] = $state.raw([]);
  #stroke: unknown;

  /** As texts, so that a change to something else makes no new ruleset. */
  readonly #rules = $derived(this.headers.Rules);
  readonly #house = $derived(this.headers.House);
  /** That of the mission on show. */
  readonly ruleset: Ruleset = $derived.by(() =>
    rulesetIn(this.ui.game.ruleTables, { Rules: this.#rules, House: this.#house }),
  );

  constructor({ key, ui, workshop, design }: SavedDesign) {
    super();
    this.key = key;
    this.ui = ui;
    this.workshop = workshop;
    this.#design = $state.raw(design);
    this.#stored = design;
    this.tab = $state(TABS[design.kind][0]);
    this.missionId = $state(design.missions.at(0)?.id ?? '');
  }

  get design(): Design {
    return this.#design;
  }

  /** Of the mission on show. */
  get index(): number {
    return Math.max(
      0,
      this.design.missions.findIndex(({ id }) => id === this.missionId),
    );
  }

  /** Not for house rules, which have none. */
  get mission(): MissionDesign {
    return this.design.missions[this.index];
  }

  get headers(): MissionDesign['headers'] {
    return { ...ruleHeadersOf(this.design), ...this.design.missions.at(this.index)?.headers };
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row with one `stroke`, such as typing in one field, are one step of undo. */
  change(fields: Partial<Design>, stroke?: unknown): void {
    const design = { ...this.design, ...fields };
    if (JSON.stringify(design) === JSON.stringify(this.design)) return;
    const last = this.#past.at(-1);
    const goesOn =
      stroke !== undefined &&
      stroke === this.#stroke &&
      last?.tab === this.tab &&
      last.missionId === this.missionId;
    if (!goesOn)
      this.#past = [...this.#past, { design: this.design, tab: this.tab, missionId: this.missionId }].slice(
        -MOST_STEPS,
      );
    this.#future = [];
    this.#stroke = stroke;
    this.#design = design;
    void this.save();
  }

  changeMission(fields: Partial<MissionDesign>, stroke?: unknown): void {
    this.change({ missions: this.design.missions.with(this.index, { ...this.mission, ...fields }) }, stroke);
  }

  undo(): void {
    [this.#past, this.#future] = this.#travel(this.#past, this.#future);
  }

  redo(): void {
    [this.#future, this.#past] = this.#travel(this.#future, this.#past);
  }

  save(): Promise<void> {
    return this.enqueue(() =>
      this.commit(async () => {
        const { design } = this;
        if (design !== this.#stored) await saveDesign(this.key, design);
        this.#stored = design;
      }),
    );
  }

  #travel(from: readonly Step[], to: readonly Step[]): [readonly Step[], readonly Step[]] {
    const step = from.at(-1);
    if (!step) return [from, to];
    const back = { ...step, design: this.design };
    ({ design: this.#design, tab: this.tab, missionId: this.missionId } = step);
    this.#stroke = undefined;
    void this.save();
    return [from.slice(0, -1), [...to, back]];
  }
}
