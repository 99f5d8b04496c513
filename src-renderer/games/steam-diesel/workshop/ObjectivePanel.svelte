<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import type { Seat } from '#worker/core/game.ts';
  import { seatNames, SEATS, SITE_COUNT } from '#worker/games/steam-diesel/rules/map.ts';
  import type { Objective } from '#worker/games/steam-diesel/rules/scenario.ts';
  import { SOLDIER_IDS, titleOf, UNIT_IDS, type UnitId } from '#worker/games/steam-diesel/rules/units.ts';
  import { objectiveLike } from '#worker/games/steam-diesel/workshop/objectives.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Field from '#renderer/ui/Field.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import type { Drafting } from './drafting.svelte.ts';
  import { objectiveNames, editorWords as words } from './words.ts';

  const KINDS = Object.keys(objectiveNames) as (keyof typeof objectiveNames)[];

  const { drafting, seat }: { drafting: Drafting; seat: Seat } = $props();
  const { sketch, kit } = $derived(drafting);
  const { objective } = $derived(sketch);
  const ids: readonly UnitId[] = $derived(objective?.kind === 'deliver' ? SOLDIER_IDS : UNIT_IDS);

  function set(changed: Objective | null, stroke?: string): void {
    drafting.change({ ...sketch, objective: changed }, stroke);
  }
</script>

<hr />
<Field label={say(words.objective)}>
  <Select
    label={say(words.objective)}
    options={KINDS.map((value) => ({ value, label: say(objectiveNames[value]) }))}
    value={objective?.kind ?? 'none'}
    onchange={(kind) => set(kind === 'none' ? null : objectiveLike(sketch, kind, objective?.seat ?? seat))}
  />
</Field>
{#if objective}
  <Field label={say(words.holder)}>
    <Segmented
      label={say(words.holder)}
      options={SEATS.map((value) => ({ value, label: say(seatNames[value]) }))}
      value={objective.seat}
      onchange={(holder) => set({ ...objective, seat: holder })}
    />
  </Field>
  {#if objective.kind === 'sites'}
    <Field label={say(words.count)}>
      <Stepper
        label={say(words.count)}
        value={objective.count}
        min={1}
        max={SITE_COUNT}
        onchange={(count) => set({ ...objective, count }, 'count')}
      />
    </Field>
  {:else if 'id' in objective}
    <div class="unit">
      <Select
        label={say(words.unit)}
        options={ids.map((value) => ({ value, label: say(titleOf(value)) }))}
        value={objective.id}
        onchange={(id) => set({ ...objective, id })}
      />
      {#if objective.kind === 'deliver'}
        <Button icon={Star} aria-pressed={kit.tool === 'goal'} onclick={() => (kit.tool = 'goal')}>
          {say(words.goal)}
        </Button>
      {/if}
    </div>
  {/if}
{/if}

<style>
  hr {
    margin: 3px 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
  .unit {
    display: flex;
    gap: 6px;
  }
  .unit :global(select) {
    flex: 1;
  }
</style>
