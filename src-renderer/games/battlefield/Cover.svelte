<script lang="ts">
  import Picture from './board/Picture.svelte';
  import { SCENES } from './scenes.ts';
</script>

<Picture {...SCENES.cover()} frame="260 170 580 440" />
