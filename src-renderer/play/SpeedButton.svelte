<script lang="ts">
  import { attempt } from '../app/faults.ts';
  import { say } from '../app/language.ts';
  import { settings, SPEEDS } from '../app/settings.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { playWords } from './words.ts';

  const { speed, language } = $derived(settings.current);
  const next = $derived(SPEEDS.find((faster) => faster > speed) ?? SPEEDS[0]);
</script>

<Button
  size="small"
  label={say(playWords.speed, { speed })}
  onclick={() => attempt(() => settings.change({ speed: next }))}
>
  {speed.toLocaleString(language)}×
</Button>
