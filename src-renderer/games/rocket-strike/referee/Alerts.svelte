<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { say } from '#renderer/app/language.ts';
  import SideMark from '#renderer/desk/SideMark.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import { elapsed, timeOfDay } from './clock/time.svelte.ts';
  import type { EventSession } from './event-session.svelte.ts';
  import { words } from './words/desk.ts';
  import { narrate } from './words/narration.ts';

  /** Each stays until it is dismissed, however long ago it fell due. */
  const { session }: { session: EventSession } = $props();
  const { alerts, plan } = $derived(session);
</script>

<section class={{ card: alerts.length > 0 }} aria-live="assertive" data-testid="alerts">
  {#if alerts.length > 0}
    <header>
      <h2 class="caption">{say(words.alerts)} · {alerts.length}</h2>
      {#if alerts.length > 1}
        <Button size="small" onclick={() => session.dismiss(alerts)}>{say(words.dismissAll)}</Button>
      {/if}
    </header>
    <ol role="list">
      {#each alerts as alert (alert.id)}
        {const { side, what, results } = $derived(narrate(alert, plan))}
        <li>
          <div>
            <p class="when">
              {elapsed(alert.time)} · <time>{timeOfDay(alert.at)}</time>
              {#if side !== null}· <SideMark {side} /> <bdi>{plan.names[side]}</bdi>{/if}
            </p>
            <p class="what">{what}</p>
            <p class={{ answer: side !== null }}>{results.join(' · ')}</p>
          </div>
          <Button icon={Check} label={say(words.dismiss)} onclick={() => session.dismiss([alert])} />
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  .card {
    display: grid;
    flex: 0 1 auto;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    max-height: 55%;
    margin-bottom: 10px;
    overflow: hidden;
    border-color: var(--warning);
    background: color-mix(in srgb, var(--surface), var(--warning) 12%);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 40px;
    padding: 0 10px 0 14px;
  }
  h2 {
    color: var(--text);
  }
  ol {
    overflow: auto;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
    padding: 7px 10px 9px 14px;
    border-top: 1px solid color-mix(in srgb, var(--warning) 35%, transparent);
    overflow-wrap: anywhere;
  }
  .when {
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
  .what {
    font-size: 15px;
    font-weight: 650;
    line-height: 1.3;
  }
  .answer {
    font-size: 24px;
    font-weight: 750;
    line-height: 1.25;
  }
</style>
