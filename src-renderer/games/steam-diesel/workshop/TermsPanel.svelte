<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { enemyOf, NEUTRAL, seatNames, SEATS } from '#worker/games/steam-diesel/rules/map.ts';
  import { MOST_STOCK, STYLES } from '#worker/games/steam-diesel/rules/scenario.ts';
  import { BUDGET_RANGE, INFANTRY_CAP_RANGE, TURNS_RANGE } from '#worker/games/steam-diesel/rules/setup.ts';
  import { RESOURCES, type Resource } from '#worker/games/steam-diesel/rules/units.ts';
  import { say } from '#renderer/app/language.ts';
  import Field from '#renderer/ui/Field.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import { setupWords } from '../setup/words.ts';
  import { resourceNames } from '../words/names.ts';
  import type { Drafting } from './drafting.svelte.ts';
  import { editorWords as words, styleNames } from './words.ts';

  /** Each has a bit for each seat that deploys. */
  const DEPLOYER_SETS = [3, 1, 2, 0];
  const PURCHASES = [
    { term: 'budget', label: setupWords.budget, step: 10, ...BUDGET_RANGE },
    { term: 'infantryCap', label: setupWords.infantry, step: 1, ...INFANTRY_CAP_RANGE },
  ] as const;
  const TURNS = { term: 'turns', label: setupWords.turns, step: 1, ...TURNS_RANGE } as const;
  const STOCK_STEP = 10;

  const { drafting, seat, onseat }: { drafting: Drafting; seat: Seat; onseat: (seat: Seat) => void } =
    $props();
  const { sketch, setup } = $derived(drafting);
  const sides = $derived(SEATS.map((value) => ({ value, label: say(seatNames[value]) })));
  /** The player's own side has a style only for playtests, so it takes up a row only once it has one. */
  const styled = $derived(sketch.styles[seat] === 'steady' ? [enemyOf(seat)] : [enemyOf(seat), seat]);
  const numbers = $derived(sketch.deployers.length > 0 ? [...PURCHASES, TURNS] : [TURNS]);

  function setStock(side: Seat, resource: Resource, amount: number): void {
    const stocks = sketch.stocks.with(side, { ...sketch.stocks[side], [resource]: amount });
    drafting.change({ ...sketch, stocks }, `${resource} ${side}`);
  }
</script>

<Field label={say(words.player)}>
  <Segmented label={say(words.player)} options={sides} value={seat} onchange={onseat} />
</Field>
{#each styled as side (side)}
  {const label = $derived(say(side === seat ? words.playtestStyle : words.style))}
  <Field {label}>
    <Select
      {label}
      options={STYLES.map((value) => ({ value, label: say(styleNames[value]) }))}
      value={sketch.styles[side]}
      onchange={(style) => drafting.change({ ...sketch, styles: sketch.styles.with(side, style) })}
    />
  </Field>
{/each}
<Field label={say(words.first)}>
  <Segmented
    label={say(words.first)}
    options={[...sides, { value: NEUTRAL, label: say(words.lots) }]}
    value={sketch.first ?? NEUTRAL}
    onchange={(first) => drafting.change({ ...sketch, first: first === NEUTRAL ? null : first })}
  />
</Field>
<p class="heading">{say(words.deploys)}</p>
<Segmented
  label={say(words.deploys)}
  options={DEPLOYER_SETS.map((value) => ({ value, label: say(words.deployers, { who: value }) }))}
  value={sketch.deployers.reduce((bits, side) => bits | (1 << side), 0)}
  onchange={(bits) => drafting.change({ ...sketch, deployers: SEATS.filter((side) => bits & (1 << side)) })}
/>
{#each numbers as { term, label, ...range } (term)}
  <Field label={say(label)}>
    <Stepper
      label={say(label)}
      value={setup[term]}
      {...range}
      onchange={(value) => drafting.change({ ...sketch, [term]: value }, term)}
    />
  </Field>
{/each}
<div class="stocks">
  <span class="muted">{say(words.atStart)}</span>
  {#each sides as { value, label } (value)}<b style:color="var(--seat-{value})">{label}</b>{/each}
  {#each RESOURCES as resource (resource)}
    <span class="heading">{say(resourceNames[resource])}</span>
    {#each SEATS as side (side)}
      <Stepper
        label={say(words.stock, { resource: resourceNames[resource], side: seatNames[side] })}
        value={sketch.stocks[side][resource]}
        min={0}
        max={MOST_STOCK}
        step={STOCK_STEP}
        onchange={(amount) => setStock(side, resource, amount)}
      />
    {/each}
  {/each}
</div>

<style>
  .heading {
    font-weight: 550;
  }
  .stocks {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: 3px 6px;
  }
  b {
    text-align: center;
  }
</style>
