<script lang="ts">
  import { BLUE, LAUNCHER, RADAR, RED } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { placeOf } from '#worker/games/rocket-strike/rules/state.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import Glyph from './art/Glyph.svelte';
  import { icons, placeIcons } from './art/icons.ts';
  import StillGrid from './board/grid/StillGrid.svelte';
  import { SPOTS, squadSpot } from './board/map/geography.ts';
  import Landscape from './board/map/Landscape.svelte';
  import Token from './board/map/Token.svelte';
  import { sampleViews } from './rulebook/sample.ts';

  /** Those that the frame holds whole. */
  const PLACES = [RADAR, LAUNCHER];

  const view = sampleViews()[RED];
</script>

<svg viewBox="114 4 480 320" preserveAspectRatio="xMidYMid slice" width="100%" height="100%">
  <g transform="translate(-110 -10) scale(1.1)">
    <Landscape />
    {#each PLACES as place (place)}
      <g transform={translation(SPOTS[place])}>
        <circle r="30" fill="var(--plate)" stroke="var(--line-strong)" stroke-width="2" />
        <Glyph icon={placeIcons[place]} size={38} color="var(--ink)" />
      </g>
    {/each}
    {#each view.squads.flat().filter((squad) => PLACES.includes(placeOf(view, squad))) as squad (squad)}
      <g transform={translation(squadSpot(view, squad))}><Token {view} {squad} /></g>
    {/each}
  </g>
  <g transform="translate(306 140) rotate(-5) scale(0.86)">
    <rect x="4" y="8" width="300" height="206" rx="8" fill="#0006" />
    <foreignObject width="300" height="207"><StillGrid range={view.range} owner={BLUE} /></foreignObject>
  </g>
  <path
    d="M250 150Q280 84 344 76"
    fill="none"
    stroke="var(--flame)"
    stroke-width="7"
    stroke-dasharray="1 14"
    stroke-linecap="round"
  />
  <g transform="translate(396 80) rotate(55)" style="filter: drop-shadow(0 2px 3px #000)">
    <Glyph icon={icons.rocket} size={84} color="var(--cargo)" />
  </g>
</svg>
