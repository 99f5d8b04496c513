<script lang="ts">
  import { untrack } from 'svelte';
  import { designTitleOf, ruleHeadersOf } from '#worker/campaign/story.ts';
  import { withoutHeaders } from '#worker/core/headers.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import type { GameUi } from '#renderer/play/game-ui.ts';
  import type { SetupDraft } from '#renderer/play/setup-draft.svelte.ts';
  import Select from '#renderer/ui/Select.svelte';
  import { listDesigns, type SavedDesign } from './store.ts';
  import { workshopWords as words } from './words.ts';

  /** The set-up screen's choice among the player's house rules, if they have any. */
  const { ui, draft }: { ui: GameUi; draft: SetupDraft } = $props();
  let sets: readonly SavedDesign[] = $state.raw([]);
  let chosen = $state('');

  function choose(key: string): void {
    const set = sets.find((candidate) => candidate.key === key);
    chosen = key;
    draft.headers = {
      ...withoutHeaders(draft.headers, 'Rules', 'House'),
      ...(set && ruleHeadersOf(set.design)),
    };
  }

  /** The draft outlasts the screen, and its rules may have been changed or deleted since. */
  async function load(): Promise<void> {
    sets = await listDesigns(ui.game.id, 'house-rules');
    const { House } = untrack(() => draft.headers);
    if (House !== undefined) choose(sets.find(({ design }) => design.house === House)?.key ?? '');
  }

  $effect(() => void attempt(load));
</script>

{#if sets.length > 0}
  <Select
    label={say(words['house-rules'])}
    options={[
      { value: '', label: say(words.standardRules) },
      ...sets.map(({ key, design }) => ({ value: key, label: say(designTitleOf(design)) })),
    ]}
    value={chosen}
    onchange={choose}
  />
{/if}
