<script lang="ts">
  import { LIGHTS, WEATHERS, type Ground } from '#worker/campaign/ground.ts';
  import type { Phrase } from '#worker/core/phrase.ts';
  import { say } from '#renderer/app/language.ts';
  import Field from '#renderer/ui/Field.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import { skyWords, storyWords as words } from './words.ts';

  interface Props {
    ground: Ground;
    places: Readonly<Record<string, Phrase>>;
    onchange: (ground: Ground) => void;
  }

  const { ground, places, onchange }: Props = $props();

  function choosePlace(place: string): void {
    const { light, weather } = ground;
    onchange({ ...(place && { place }), ...(light && { light }), ...(weather && { weather }) });
  }
</script>

<Field label={say(words.ground)} note={say(words.groundNote)}>
  <div class="choices">
    <Select
      label={say(words.place)}
      options={Object.entries({ '': words.plain, ...places }).map(([value, name]) => ({
        value,
        label: say(name),
      }))}
      value={ground.place ?? ''}
      onchange={choosePlace}
    />
    <Select
      label={say(words.light)}
      options={LIGHTS.map((value) => ({ value, label: say(skyWords[value]) }))}
      value={ground.light ?? LIGHTS[0]}
      onchange={(light) => onchange({ ...ground, light })}
    />
    <Select
      label={say(words.weather)}
      options={WEATHERS.map((value) => ({ value, label: say(skyWords[value]) }))}
      value={ground.weather ?? WEATHERS[0]}
      onchange={(weather) => onchange({ ...ground, weather })}
    />
  </div>
</Field>

<style>
  .choices {
    display: flex;
    gap: 8px;
  }
</style>
