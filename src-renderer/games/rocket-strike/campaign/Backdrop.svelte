<script lang="ts">
  import Landscape from '../board/map/Landscape.svelte';
</script>

<svg viewBox="-150 0 940 640" preserveAspectRatio="xMidYMid slice" width="100%" height="100%">
  <Landscape hasPaths={false} />
</svg>
