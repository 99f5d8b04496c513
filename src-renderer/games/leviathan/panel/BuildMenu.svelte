<script lang="ts">
  import Box from '@lucide/svelte/icons/box';
  import { BUILDABLE, KIND_NAMES, nameOf } from '#worker/games/leviathan/rules/kinds.ts';
  import { priceRefusal } from '#worker/games/leviathan/rules/legality.ts';
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import Key from '#renderer/ui/Key.svelte';
  import Emblem from '../art/Emblem.svelte';
  import type { InputController } from '../input/controller.svelte.ts';
  import { descriptions } from '../words/descriptions.ts';
  import { ruleValues } from '../words/rule-values.ts';
  import { words } from '../words/words.ts';

  const { controller }: { controller: InputController } = $props();
  const { view } = $derived(controller.session);
  const KEYS = BUILDABLE.map((_, index) => String(index + 1));

  useShortcuts([
    {
      keys: KEYS,
      label: words.pickBuilding,
      run: (key) => controller.pickBlueprint(BUILDABLE[KEYS.indexOf(key)]),
    },
    { keys: ['Escape'], label: words.putDown, run: () => controller.putDown() },
  ]);
</script>

<div class="blueprints" role="group" aria-label={say(words.build)}>
  {#each BUILDABLE as kind, index (kind)}
    <button
      type="button"
      class={{ 'beyond-means': priceRefusal(view, kind) }}
      aria-pressed={controller.blueprint === kind}
      aria-keyshortcuts={KEYS[index]}
      data-thing="build-{KIND_NAMES[kind]}"
      data-testid="build-{KIND_NAMES[kind]}"
      onclick={() => controller.pickBlueprint(kind)}
      onpointerenter={() => (controller.browsed = kind)}
      onpointerleave={() => (controller.browsed = null)}
    >
      <span class="emblem"><Emblem {kind} size="37px" /></span>
      <span class="name">{say(nameOf(kind))}</span>
      <span class="cost">
        <span class="spoken-only">{say(words.cost)}</span>
        <Box size={13} aria-hidden="true" />{view.rules.specs[kind].cost}
        <span aria-hidden="true"><Key name={KEYS[index]} /></span>
      </span>
      <span class="use muted">{say(descriptions[kind], ruleValues(view.ruleset))}</span>
    </button>
  {/each}
</div>

<style>
  .blueprints {
    display: grid;
    gap: 4px;
    min-height: 0;
    overflow-y: auto;
  }
  button {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    align-content: center;
    column-gap: 9px;
    padding: 3px 8px;
    border: 1px solid var(--line);
    border-radius: 10px;
    outline-offset: -2px;
    background: var(--surface);
    line-height: 1.3;
    text-align: left;
  }
  button:hover {
    border-color: var(--line-strong);
    background: var(--raised);
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .emblem {
    display: flex;
    grid-row: span 2;
  }
  .name {
    font-weight: 600;
  }
  .cost {
    display: flex;
    align-items: center;
    gap: 3px;
    font-weight: 700;
  }
  .cost > :last-child {
    margin-left: 7px;
  }
  .use {
    grid-column: span 2;
    font-size: 12px;
  }
  .beyond-means {
    background: none;
    color: var(--muted);
  }
  .beyond-means .emblem {
    opacity: 0.45;
  }
</style>
