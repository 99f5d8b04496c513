<script lang="ts">
  import { newOpening } from '#worker/core/opening.ts';
  import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
  import { HOUR, ROUND_MINUTES } from '#worker/games/rocket-strike/rules/ruleset.ts';
  import { HOURS } from '#worker/games/rocket-strike/rules/setup.ts';
  import { createState } from '#worker/games/rocket-strike/rules/state.ts';
  import { say } from '#renderer/app/language.ts';
  import type { SetupDraft } from '#renderer/play/setup-draft.svelte.ts';
  import Field from '#renderer/ui/Field.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import Switch from '#renderer/ui/Switch.svelte';
  import StillMap from '../board/map/StillMap.svelte';
  import { outline, screenWords as words } from '../words/screen.ts';

  const { draft }: { draft: SetupDraft } = $props();
  const { setup } = $derived(newOpening(rocketStrike, draft.headers, draft.seed));
  const { hours, immunity } = $derived(setup);
  const view = $derived(createState(setup));
</script>

<div class="form">
  <div class="map"><StillMap {view} /></div>
  <div class="choices">
    <Field
      label={say(words.hours)}
      note={say(words.hoursNote, { rounds: (hours * HOUR) / ROUND_MINUTES, minutes: ROUND_MINUTES })}
    >
      <Stepper
        label={say(words.hours)}
        value={hours}
        min={HOURS.least}
        max={HOURS.most}
        onchange={(value) => draft.setHeader('Hours', String(value))}
      />
    </Field>
    <Field label={say(words.immunity)} note={say(words.immunityNote, view.rules)}>
      <Switch
        label={say(words.immunity)}
        checked={immunity}
        onchange={(on) => draft.setHeader('Immunity', on ? 'on' : 'off')}
      />
    </Field>
    <ol>
      {#each outline as step, index (index)}<li>{say(step, view.rules)}</li>{/each}
    </ol>
  </div>
</div>

<style>
  .form {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: start;
    gap: 24px;
  }
  .map {
    max-height: calc(100vh - 140px);
    width: 100%;
    aspect-ratio: 1 / 1.15;
  }
  .choices,
  ol {
    display: grid;
    gap: 20px;
  }
  ol {
    padding: 20px 0 0 20px;
    border-top: 1px solid var(--line);
  }
  li::marker {
    color: var(--accent);
    font-weight: 700;
  }
</style>
