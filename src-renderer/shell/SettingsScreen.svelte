<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import type { Settings } from '#worker/protocol/bridge.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { runMenuCommand } from '#renderer/app/menu.svelte.ts';
  import { settings, SPEEDS } from '#renderer/app/settings.svelte.ts';
  import { playSound } from '#renderer/app/sound.ts';
  import { SIZES } from '#renderer/app/zoom-levels.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Field from '#renderer/ui/Field.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Slider from '#renderer/ui/Slider.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import Switch from '#renderer/ui/Switch.svelte';
  import Backups from './Backups.svelte';
  import LibraryTransfer from './LibraryTransfer.svelte';
  import { savesWords } from './saves-words.ts';
  import { shellWords as words } from './words.ts';

  const LANGUAGES = [
    { value: 'en', label: 'English' },
    { value: 'ru', label: 'Русский' },
  ] as const;
  const THEMES = ['system', 'dark', 'light'] as const;
  const COACHING = ['never', 'gentle', 'always'] as const;
  const MOST_WORKERS = 64;
  const VOLUME_STEP = 0.1;

  const { current } = $derived(settings);

  function change(changes: Partial<Settings>): void {
    void attempt(() => settings.change(changes));
  }

  function setVolume(volume: number): void {
    if (volume === current.volume) return;
    change({ volume });
    playSound('place');
  }

  const percent = (part: number): string => `${Math.round(100 * part)}%`;
</script>

<Page title={say(words.settings)}>
  {#snippet tools()}
    <Button kind="quiet" icon={Info} onclick={() => runMenuCommand('about')}>{say(words.about)}</Button>
  {/snippet}
  <div class="columns">
    <div class="card options">
      <Field label={say(words.language)}>
        <Segmented
          label={say(words.language)}
          options={LANGUAGES}
          value={current.language}
          onchange={(language) => change({ language })}
        />
      </Field>
      <Field label={say(words.theme)}>
        <Segmented
          label={say(words.theme)}
          options={THEMES.map((value) => ({ value, label: say(words[value]) }))}
          value={current.theme}
          onchange={(theme) => change({ theme })}
        />
      </Field>
      <Field label={say(words.size)} note={say(words.sizeNote)}>
        <Segmented
          label={say(words.size)}
          options={SIZES.map((value) => ({ value, label: percent(value) }))}
          value={current.size}
          onchange={(size) => change({ size })}
        />
      </Field>
      <Field label={say(words.sound)}>
        <div class="sound">
          {#if current.sound}
            <Slider
              label={say(words.volume)}
              min={VOLUME_STEP}
              max={1}
              step={VOLUME_STEP}
              value={current.volume}
              valueText={percent(current.volume)}
              onchange={setVolume}
            />
          {/if}
          <Switch label={say(words.sound)} checked={current.sound} onchange={(sound) => change({ sound })} />
        </div>
      </Field>
      <Field label={say(words.animation)} note={say(words.animationNote)}>
        <Switch
          label={say(words.animation)}
          checked={current.animation}
          onchange={(animation) => change({ animation })}
        />
      </Field>
      <Field label={say(words.speed)}>
        <Segmented
          label={say(words.speed)}
          options={SPEEDS.map((value) => ({ value, label: `${value.toLocaleString(current.language)}×` }))}
          value={current.speed}
          onchange={(speed) => change({ speed })}
        />
      </Field>
      <Field label={say(words.coach)} note={say(words.coachNote)}>
        <Segmented
          label={say(words.coach)}
          options={COACHING.map((value) => ({ value, label: say(words[value]) }))}
          value={current.coach}
          onchange={(coach) => change({ coach })}
        />
      </Field>
      <Field label={say(words.workers)} note={say(words.workersNote)}>
        <Stepper
          label={say(words.workers)}
          min={1}
          max={Math.min(MOST_WORKERS, navigator.hardwareConcurrency)}
          value={settings.workers}
          onchange={(workers) => change({ workers })}
        />
      </Field>
    </div>
    <div class="card">
      <h2 class="caption">{say(savesWords.moving)}</h2>
      <LibraryTransfer />
    </div>
    <div class="card" data-testid="backups">
      <h2 class="caption">{say(savesWords.backups)}</h2>
      <Backups />
    </div>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 640px) minmax(0, 380px);
    grid-template-rows: auto 1fr;
    align-items: start;
    justify-content: center;
    gap: 16px;
    margin-top: 4px;
  }
  .card {
    display: grid;
    gap: 12px;
    padding: 18px 24px;
  }
  .sound {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 24px;
    width: 280px;
  }
  .options {
    grid-row: span 2;
    gap: 18px;
  }
</style>
