<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { MANNERS } from '#worker/games/battlefield/campaign/manner.ts';
  import { costOf, mostMenOf } from '#worker/games/battlefield/rules/army.ts';
  import { cellName } from '#worker/games/battlefield/rules/field.ts';
  import { PRESETS } from '#worker/games/battlefield/rules/presets.ts';
  import { SIDE_NAMES } from '#worker/games/battlefield/rules/side-names.ts';
  import { STYLES } from '#worker/games/battlefield/rules/terms.ts';
  import { TROOP_NAMES } from '#worker/games/battlefield/rules/troops.ts';
  import {
    leaveToRoundZero,
    removeSquad,
    setMen,
    setOut,
    setStyle,
    takePreset,
  } from '#worker/games/battlefield/workshop/edits.ts';
  import { isPosted } from '#worker/games/battlefield/workshop/sketch.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Field from '#renderer/ui/Field.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import TroopName from '../art/TroopName.svelte';
  import SeatMark from '../SeatMark.svelte';
  import { setupWords } from '../setup/words.ts';
  import { words as screenWords } from '../words/screen.ts';
  import type { Bench } from './bench.svelte.ts';
  import { editorWords as words, STYLE_NAMES } from './words.ts';

  interface Props {
    bench: Bench;
    isInCampaign: boolean;
    /** A squad has been picked up from the list, to be put down on the board. */
    onpick: () => void;
  }

  const STARTS = ['posted', 'roundZero'] as const;

  const { bench, isInCampaign, onpick }: Props = $props();
  const { sketch, ruleset, side, touched } = $derived(bench);
  const force = $derived(sketch.forces[side]);
  const isPlayers = $derived(side === sketch.seat);

  function pickUp(index: number): void {
    bench.pickUp({ side, index });
    bench.cursor = force.squads[index].post ?? bench.cursor;
    onpick();
  }
</script>

<section>
  <h2>
    <SeatMark seat={side} />{say(isPlayers ? words.players : words.computers)}
    <span class="muted" data-testid="cost">{say(words.cost, { cost: costOf(ruleset, force.squads) })}</span>
  </h2>
  {#if force.awaited}<p class="muted">{say(words.awaited)}</p>{/if}
  {#if force.squads.length > 0}
    <ol role="list" style:--side="var(--seat-{side})">
      {#each force.squads as { type, men, post }, index (`${side} ${index}`)}
        {const named = $derived({ number: index + 1, name: TROOP_NAMES[type] })}
        {const place = $derived(
          post === null ? say(screenWords.inReserve) : say(screenWords.cell, { cell: cellName(post) }),
        )}
        <li class={{ touched: touched?.side === side && touched.index === index }}>
          <button
            type="button"
            aria-label={say(words.pickUp, { ...named, place })}
            onclick={() => pickUp(index)}
          >
            <TroopName {type} /><span class="muted">{post === null ? '–' : cellName(post)}</span>
          </button>
          <Stepper
            label={say(setupWords.menOf, named)}
            value={men}
            min={1}
            max={mostMenOf(ruleset, type)}
            onchange={(count) => bench.change(setMen(sketch, { side, index }, count), `men ${side} ${index}`)}
          />
          <Button
            kind="quiet"
            size="small"
            icon={X}
            label={say(setupWords.remove, named)}
            onclick={() => bench.change(removeSquad(sketch, { side, index }))}
          />
        </li>
      {/each}
    </ol>
    <Segmented
      label={say(words.start)}
      options={STARTS.map((value) => ({ value, label: say(words[value]) }))}
      value={isPosted(force) ? 'posted' : 'roundZero'}
      onchange={(start) =>
        bench.change(start === 'posted' ? setOut(sketch, ruleset, side) : leaveToRoundZero(sketch, side))}
    />
    {#if !isPosted(force)}<p class="muted">{say(words.roundZeroNote)}</p>{/if}
  {/if}
  {#if isInCampaign && isPlayers}<p class="muted" data-testid="stand-in">{say(words.standIn)}</p>{/if}
  <Field label={say(isPlayers ? words.playtestStyle : words.style)}>
    <Select
      label={say(words.styleOf, { side: SIDE_NAMES[side] })}
      options={STYLES.map((value) => ({ value, label: say(STYLE_NAMES[value]) }))}
      value={force.style}
      onchange={(style) => bench.change(setStyle(sketch, side, style))}
    />
  </Field>
  {#if !isPlayers}<p class="muted" data-testid="manner">{say(MANNERS[force.style])}</p>{/if}
  <h3 class="caption">{say(words.presets)}</h3>
  <div class="presets">
    {#each PRESETS as preset (preset)}
      <Button size="small" onclick={() => bench.change(takePreset(sketch, ruleset, side, preset))}>
        {say(preset.name)}
      </Button>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  h2,
  li,
  li > button {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  h2 {
    font: inherit;
    font-weight: 600;
  }
  .muted {
    margin-left: auto;
    font-size: 12px;
    font-weight: 400;
    font-variant-numeric: tabular-nums;
  }
  p.muted {
    margin: 0;
  }
  li {
    gap: 2px;
    margin: 0 -6px;
    padding: 1px 0;
    border-radius: var(--radius);
  }
  li > button {
    flex: 1;
    min-height: 28px;
    padding: 0 6px;
    border-radius: var(--radius);
    font-size: 13px;
  }
  li > button:hover,
  .touched {
    background: color-mix(in srgb, var(--text) 9%, transparent);
  }
  .presets {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .presets :global(button) {
    flex: auto;
    padding: 0 6px;
  }
</style>
