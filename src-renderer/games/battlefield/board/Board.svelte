<script lang="ts">
  import { isAttack } from '#worker/games/battlefield/rules/events.ts';
  import { zoneColumnsOf, type Squad, type State } from '#worker/games/battlefield/rules/state.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import { forecast } from '../input/forecast.ts';
  import AttackEffect from './AttackEffect.svelte';
  import Controls from './Controls.svelte';
  import DangerLine from './DangerLine.svelte';
  import Dangers from './Dangers.svelte';
  import Ground from './Ground.svelte';
  import { WHOLE_MAP } from './layout.ts';
  import LossNote from './LossNote.svelte';
  import Pieces from './Pieces.svelte';
  import Plan from './Plan.svelte';
  import Targets from './Targets.svelte';

  const { controller }: { controller: InputController } = $props();
  const { view, playback, hint } = $derived(controller.session);
  const preview = $derived(playback.playing ? [] : controller.preview);
  const dangers = $derived(playback.playing ? [] : controller.dangers);

  function shownIn(squad: Squad): State {
    const awaitsBlow = playback.pending.some((event) => isAttack(event) && event.target.squad === squad);
    return awaitsBlow && playback.before ? playback.before : view;
  }
</script>

<svg viewBox={WHOLE_MAP} data-testid="board">
  <Ground zoneColumns={zoneColumnsOf(view)} />
  <Dangers {dangers} layer="tint" />
  {#if !playback.playing}<Targets {controller} />{/if}
  <Controls {controller} />
  <g pointer-events="none">
    {#if hint}<g data-testid="hint-marks"><Plan events={forecast(view, hint)} colour="var(--hint)" /></g>{/if}
    <Plan events={preview} colour="var(--mark-{preview.some(isAttack) ? 'attack' : 'march'})" />
    <Pieces {view} {shownIn} selected={controller.selected} />
    <Dangers {dangers} layer="numbers" />
    {#each playback.effects as { id, event } (id)}
      {#if isAttack(event)}<AttackEffect {event} />{/if}
    {/each}
    <DangerLine danger={playback.playing ? null : controller.danger} />
    <LossNote events={preview} cell={controller.pointed ?? controller.cursor} side={controller.side} />
  </g>
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    background: radial-gradient(
      color-mix(in srgb, var(--map-margin), var(--map-ground) 70%) 40%,
      var(--map-margin)
    );
    touch-action: none;
  }
</style>
