<script lang="ts">
  import type { Phrase } from '#worker/core/phrase.ts';
  import type { PublicBoard } from '#worker/games/rocket-strike/referee/board.ts';
  import { nextCall } from '#worker/games/rocket-strike/referee/clock.ts';
  import { siteNames } from '#worker/games/rocket-strike/rules/range/refusals.ts';
  import { STANDARD_RULES } from '#worker/games/rocket-strike/rules/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import SideMark from '#renderer/desk/SideMark.svelte';
  import { icons, placeIcons, type Picture } from '../art/icons.ts';
  import { countdown } from './clock/time.svelte.ts';
  import { words } from './words/desk.ts';

  interface Status {
    readonly text: string;
    readonly tone?: 'danger' | 'focus';
  }

  const { board, time }: { board: PublicBoard; time: number } = $props();
  /** The end stops every timer, so none is left on show. */
  const isOver = $derived(board.clock.phase === 'over' || time >= board.clock.length);
  const until = (phrase: Phrase, due: number): string => say(phrase, { time: countdown(due - time) });

  function siteStatus({ repairedAt, immuneUntil }: PublicBoard['sites'][number]): Status {
    if (time < repairedAt) return { text: until(words.disabledFor, repairedAt), tone: 'danger' };
    if (time < immuneUntil) return { text: until(words.immuneFor, immuneUntil), tone: 'focus' };
    return { text: say(words.working) };
  }

  function gasStatus({ gasUntil }: PublicBoard): Status {
    return time < gasUntil
      ? { text: until(words.gasFor, gasUntil), tone: 'danger' }
      : { text: say(words.clear) };
  }

  function gunsmithStatus({ gunsmithPeriod, clock }: PublicBoard): Status {
    const call = nextCall(time, gunsmithPeriod);
    return {
      text: call < clock.length ? until(words.callsIn, call) : say(words.noMoreCalls),
    };
  }
</script>

{#snippet tile(Icon: Picture, name: Phrase, status: Status, volleys: readonly number[] = [])}
  {const { text, tone }: Status = $derived(isOver ? { text: say(words.stopped) } : status)}
  <li class={['card', { toned: tone }]} style:--tone={tone && `var(--${tone})`}>
    <Icon aria-hidden={true} />
    <div>
      <p class="name muted truncated">{say(name)}</p>
      <p class="status">{text}</p>
    </div>
    <span class="volleys">
      {#each volleys as count, side (side)}
        {#if count > 0 && !isOver}
          {const label = $derived(
            say(words.volley, { name: board.sides[side].name, count, most: STANDARD_RULES.shellsToDisable }),
          )}
          <span role="img" aria-label={label} title={label}>
            <SideMark {side} />
            {count}/{STANDARD_RULES.shellsToDisable}
          </span>
        {/if}
      {/each}
    </span>
  </li>
{/snippet}

<ul role="list" data-testid="timers">
  {#each board.sites as site, index (index)}
    {@render tile(placeIcons[index], siteNames[index], siteStatus(site), site.volleys)}
  {/each}
  {@render tile(icons.gas, words.arsenal, gasStatus(board))}
  {@render tile(icons.gunsmith, words.gunsmith, gunsmithStatus(board))}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.7em;
    font-variant-numeric: tabular-nums;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.5em 0.3em 0.5em 0.6em;
    white-space: nowrap;
  }
  li > :global(svg) {
    flex: none;
    width: 2.1em;
    height: 2.1em;
    color: var(--tone, var(--muted));
  }
  .toned {
    border-color: var(--tone);
    background: color-mix(in srgb, var(--surface), var(--tone) 12%);
  }
  div {
    min-width: 0;
  }
  .name {
    font-size: 0.82em;
  }
  .status {
    font-weight: 650;
  }
  .volleys {
    position: absolute;
    top: -0.8em;
    right: 0.6em;
    display: flex;
    gap: 0.3em;
    font-size: 0.86em;
    font-weight: 650;
  }
  .volleys span {
    padding: 0 0.4em;
    border: 1px solid var(--warning);
    border-radius: 1em;
    background: var(--raised);
  }
</style>
