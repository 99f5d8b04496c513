<script lang="ts">
  import Box from '@lucide/svelte/icons/box';
  import Hammer from '@lucide/svelte/icons/hammer';
  import Zap from '@lucide/svelte/icons/zap';
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import { say } from '#renderer/app/language.ts';
  import { words } from '../words/words.ts';

  const { state }: { state: State } = $props();
  const RESOURCES = [
    ['energy', Zap],
    ['materials', Box],
    ['builds', Hammer],
  ] as const;
</script>

<dl>
  {#each RESOURCES as [resource, Icon] (resource)}
    <div class="card">
      <dt class="muted">{say(words[resource])}</dt>
      <dd data-thing={resource} data-testid={resource}>
        <span style:background="var(--{resource})"><Icon size={15} aria-hidden="true" /></span>{state[
          resource
        ]}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
  }
  .card {
    padding: 6px 9px 5px;
    border-radius: 10px;
  }
  dt {
    font-size: 12px;
  }
  dd {
    display: flex;
    align-items: center;
    gap: 7px;
    font-size: 24px;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  span {
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: 50%;
    color: var(--ink);
  }
</style>
