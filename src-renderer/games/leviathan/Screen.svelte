<script lang="ts">
  import { nameOf } from '#worker/games/leviathan/rules/kinds.ts';
  import { levelOf } from '#worker/games/leviathan/rules/ladder.ts';
  import { say } from '#renderer/app/language.ts';
  import BoardFrame from '#renderer/play/frame/BoardFrame.svelte';
  import { seatWords } from '#renderer/play/seats.ts';
  import Board from './board/Board.svelte';
  import { forecastOf } from './board/forecast.ts';
  import { InputController, type LeviathanSession } from './input/controller.svelte.ts';
  import BuildMenu from './panel/BuildMenu.svelte';
  import Goals from './panel/Goals.svelte';
  import Inspector from './panel/Inspector.svelte';
  import Legend from './panel/Legend.svelte';
  import Orders from './panel/Orders.svelte';
  import Stock from './panel/Stock.svelte';
  import { words } from './words/words.ts';

  const { session }: { session: LeviathanSession } = $props();
  const controller = $derived(new InputController(session));
  const forecast = $derived(forecastOf(session.view));
  const level = $derived(session.isFreePlay ? levelOf(session.setup) : null);

  const prompt = $derived.by(() => {
    const { view } = session;
    const { blueprint, weapon } = controller;
    if (view.phase === 'placing') return say(words.placeBase);
    if (blueprint !== null) return say(words.chooseSite, { name: nameOf(blueprint) });
    if (weapon !== null) return say(words.chooseTarget, { name: nameOf(view.kind[weapon]) });
    return say(view.builds > 0 && view.materials > 0 ? words.chooseBuilding : words.runOrEnd);
  });
</script>

<BoardFrame {prompt}>
  {#snippet board()}
    <div class="desk">
      <div class="yard">
        <Stock state={session.view} />
        <BuildMenu {controller} />
        <p class="about">
          {#if level}<b data-testid="set-up-level">{say(words.setupIs, { level: seatWords[level] })}</b>{/if}
          <span class="seed muted" data-testid="seed">
            {say(words.seedIs, { seed: String(session.seed) })}
          </span>
        </p>
      </div>
      <Board {controller} {forecast} />
    </div>
  {/snippet}
  {#snippet panel()}
    <Goals state={session.view} comingTurns={forecast.comingTurns} />
    {const blueprint = $derived(controller.browsed ?? controller.blueprint)}
    {const cell = $derived(blueprint === null ? (controller.pointed ?? controller.weapon) : null)}
    <Inspector view={session.view} {forecast} {cell} {blueprint}><Legend /></Inspector>
  {/snippet}
  {#snippet actions()}<Orders {controller} />{/snippet}
</BoardFrame>

<style>
  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) / 296px minmax(0, 1fr);
    gap: 12px;
    padding: 12px;
  }
  .yard {
    display: grid;
    grid-template-rows: auto minmax(0, 600px) auto;
    align-content: center;
    gap: 8px;
  }
  .about {
    display: flex;
    justify-content: center;
    gap: 12px;
    font-size: 12px;
  }
  .seed {
    user-select: text;
  }
</style>
