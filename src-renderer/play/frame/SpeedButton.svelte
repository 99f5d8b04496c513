<script lang="ts">
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { settings, SPEEDS } from '#renderer/app/settings.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { playWords } from '../words.ts';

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
