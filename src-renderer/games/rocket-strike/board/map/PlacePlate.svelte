<script lang="ts">
  import { RED, SIDES } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { holds, isGassed, type State } from '#worker/games/rocket-strike/rules/state.ts';
  import { ARSENAL, placeNames, type Place } from '#worker/games/rocket-strike/rules/terrain.ts';
  import { say } from '#renderer/app/language.ts';
  import Glyph from '#renderer/games/rocket-strike/art/Glyph.svelte';
  import { placeIcons } from '#renderer/games/rocket-strike/art/icons.ts';
  import SideShape from '#renderer/games/rocket-strike/art/SideShape.svelte';
  import { PLATE_RADIUS } from './geography.ts';
  import { newsAt } from './news.ts';
  import { storesAt } from './stores.ts';

  const NEWS_COLOURS = {
    danger: { fill: '#c92a1d', ink: '#fff' },
    prize: { fill: 'var(--cargo)', ink: 'var(--on-cargo)' },
    plain: { fill: 'var(--ink)', ink: 'var(--plate)' },
  };
  const PUFFS = [0, 1, 2, 3, 4, 5, 6].map((puff) => (puff * 360) / 7);

  /** A place, drawn around the origin. */
  const { view, place }: { view: State; place: Place } = $props();

  const holder = $derived(SIDES.find((side) => holds(view, side, place)));
  const news = $derived(newsAt(view, place));
</script>

{#if place === ARSENAL && isGassed(view)}
  <g fill="var(--gas)" fill-opacity="0.38">
    {#each PUFFS as angle (angle)}<circle transform="rotate({angle})" cx="30" r="26" />{/each}
  </g>
{/if}
<circle r={PLATE_RADIUS + 1} cy="3" fill="#0004" />
<circle
  r={PLATE_RADIUS}
  fill="var(--plate)"
  stroke={holder === undefined ? 'var(--line-strong)' : `var(--seat-${holder})`}
  stroke-width={holder === undefined ? 1.5 : 3}
/>
<g opacity={news.some(({ tone }) => tone === 'danger') ? 0.35 : 1}>
  <Glyph icon={placeIcons[place]} size={38} color="var(--ink)" />
</g>
<text class="name" y="47">{say(placeNames[place])}</text>

{#each news as { icon, tone }, index (index)}
  <g transform="translate({(index - (news.length - 1) / 2) * 28} {-PLATE_RADIUS - 3})">
    <circle r="14" fill={NEWS_COLOURS[tone].fill} stroke="var(--plate)" stroke-width="2" />
    <Glyph {icon} size={19} color={NEWS_COLOURS[tone].ink} />
  </g>
{/each}

{#each SIDES as side (side)}
  {#each storesAt(view, side, place) as { icon, count }, index (index)}
    <g transform="translate({(side === RED ? -1 : 1) * (15 + index * 27)} 66)">
      <SideShape {side} radius={12} fill="var(--plate)" stroke="var(--seat-{side})" stroke-width="1.5" />
      <Glyph {icon} size={15} color="var(--seat-{side})" />
      {#if count > 1}<text class="count" x="10" y="13">{count}</text>{/if}
    </g>
  {/each}
{/each}

<style>
  text {
    fill: var(--ink);
    stroke: var(--ground);
    stroke-width: 4;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 13px;
    font-weight: 650;
    text-anchor: middle;
  }
  .count {
    stroke: var(--plate);
    font-size: 12px;
  }
</style>
