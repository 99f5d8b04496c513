<script lang="ts">
  import { PLATE_RADIUS } from '../board/map/geography.ts';

  /** Drawn around the origin, over a place. */
  const { isWarning }: { isWarning: boolean } = $props();
</script>

<g style:color={isWarning ? 'var(--warning)' : 'var(--danger)'} data-testid="flaw-mark" aria-hidden="true">
  <circle r={PLATE_RADIUS + 5} fill="none" stroke="currentColor" stroke-width="4" stroke-dasharray="8 5" />
  <g transform="translate(24 21)">
    <circle r="10" fill="currentColor" stroke="var(--plate)" stroke-width="2" />
    <path d="M0-5V1M0 5V5.1" stroke="var(--plate)" stroke-width="2.6" stroke-linecap="round" />
  </g>
</g>
