<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import type { State } from '#worker/games/rocket-strike/rules/state.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { icons } from '../art/icons.ts';
  import { rocketWords } from '../words/rocket.ts';
  import { ROCKET_STAGES, rocketProgress } from './rocket-progress.ts';

  const STAGE_ICONS = { hull: icons.crate, crate: icons.walk, engine: icons.engine, assembled: icons.rocket };

  const { view, side }: { view: State; side: Seat } = $props();
  const { done, next } = $derived(rocketProgress(view, side));
</script>

<section data-thing="rocket-status" data-testid="rocket-status">
  <h2 class="caption">{say(rocketWords.title, { side })}</h2>
  <ol role="list">
    {#each ROCKET_STAGES as stage (stage)}
      {const Icon = $derived(STAGE_ICONS[stage])}
      <li class={{ done: done[stage] }}>
        <span class="disc"><Icon aria-hidden="true" /></span>
        {say(rocketWords[stage])}
        <span class="spoken-only">{say(rocketWords.stage, { done: done[stage] })}</span>
      </li>
    {/each}
  </ol>
  <p>{tell(next)}</p>
</section>

<style>
  section {
    display: grid;
    gap: 5px;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    background: linear-gradient(var(--line), var(--line)) center 14px / 75% 2px no-repeat;
  }
  li {
    display: grid;
    justify-items: center;
    color: var(--muted);
    font-size: 11px;
  }
  .disc {
    display: grid;
    place-items: center;
    width: 30px;
    height: 30px;
    border: 1.5px dashed var(--line-strong);
    border-radius: 50%;
    background: var(--surface);
    font-size: 15px;
    transition: background-color calc(300ms * var(--tempo));
  }
  .done {
    color: var(--text);
  }
  .done .disc {
    border: 0;
    background: var(--accent);
    color: var(--on-accent);
  }
  p {
    font-size: 12.5px;
    line-height: 1.3;
  }
</style>
