<script lang="ts">
  import { isAttack } from '#worker/games/battlefield/rules/events.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import { forecast } from '../input/forecast.ts';
  import Blows from './blows/Blows.svelte';
  import Remains from './blows/Remains.svelte';
  import { partWay } from './blows/moment.ts';
  import Controls from './Controls.svelte';
  import DangerLine from './DangerLine.svelte';
  import Dangers from './Dangers.svelte';
  import CampFlags from './ending/CampFlags.svelte';
  import { finaleOf } from './ending/finale.ts';
  import Glory from './ending/Glory.svelte';
  import Standards from './ending/Standards.svelte';
  import LossNote from './LossNote.svelte';
  import Pieces from './Pieces.svelte';
  import Plan from './Plan.svelte';
  import Sheet from './Sheet.svelte';
  import Targets from './Targets.svelte';

  const { controller }: { controller: InputController } = $props();
  const { view, playback, hint } = $derived(controller.session);
  const { before, played, pending, isEnding } = $derived(playback);
  const preview = $derived(playback.playing ? [] : controller.preview);
  const dangers = $derived(playback.playing ? [] : controller.dangers);

  const shown = $derived(before && pending.some(isAttack) ? partWay(before, played) : view);
  const animated = $derived(playback.effects.map(({ event }) => event));
  const past = $derived(playback.past);
  const finale = $derived(playback.playing && !isEnding ? null : finaleOf(view));
</script>

<Sheet {view} data-testid="board" style="touch-action: none">
  <Remains events={past} />
  {#if finale}<Glory {finale} {isEnding} />{/if}
  <CampFlags {finale} {isEnding} />
  <Dangers {dangers} layer="tint" />
  {#if !playback.playing}<Targets {controller} />{/if}
  <Controls {controller} />
  <g pointer-events="none">
    {#if hint}<g data-testid="hint-marks"><Plan events={forecast(view, hint)} colour="var(--hint)" /></g>{/if}
    <Plan events={preview} colour="var(--mark-{preview.some(isAttack) ? 'attack' : 'march'})" />
    <Pieces
      view={shown}
      selected={controller.selected}
      blows={animated.filter(isAttack)}
      winner={finale?.winner}
      {isEnding}
    />
    {#if finale}<Standards {finale} {isEnding} />{/if}
    <Dangers {dangers} layer="numbers" />
    <Blows events={animated} {pending} showsNumbers={!dangers.some(Boolean)} />
    <DangerLine danger={playback.playing ? null : controller.danger} />
    <LossNote events={preview} cell={controller.pointed ?? controller.cursor} side={controller.side} />
  </g>
</Sheet>
