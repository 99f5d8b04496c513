<script lang="ts">
  import { newOpening } from '#worker/core/opening.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import type { GameUi } from '../game-ui.ts';
  import { peopleIn, sideAt } from '../seats.ts';
  import type { SetupDraft } from '../setup-draft.svelte.ts';
  import { TIME_CONTROLS } from './clock.svelte.ts';
  import { HANDICAP_STEPS } from './handicap.ts';
  import { termsWords as words } from './words.ts';

  /** The set-up screen's clock and handicap. `isSound` is false while the draft could not start. */
  const { ui, draft, isSound }: { ui: GameUi; draft: SetupDraft; isSound: boolean } = $props();
  const { clock, handicap, seats } = $derived(draft);

  const terms = $derived.by(() => {
    if (!handicap || !isSound) return undefined;
    const { setup } = newOpening(ui.game, draft.headers, draft.seed);
    return ui.handicap?.(setup, handicap.seat, handicap.step).terms;
  });

  function setStep(step: number): void {
    draft.handicap = step === 0 ? null : { seat: handicap?.seat ?? peopleIn(seats)[0] ?? 0, step };
  }
</script>

<div class="terms">
  <div class="row">
    <Select
      label={say(words.clock)}
      options={[
        { value: 0, label: say(words.noClock) },
        ...TIME_CONTROLS.map((control) => ({
          value: control.minutes,
          label: say(words.timeControl, control),
        })),
      ]}
      value={clock?.minutes ?? 0}
      onchange={(chosen) => (draft.clock = TIME_CONTROLS.find(({ minutes }) => minutes === chosen) ?? null)}
    />
    {#if ui.handicap}
      <Select
        label={say(words.handicap)}
        options={[
          { value: 0, label: say(words.noHandicap) },
          ...HANDICAP_STEPS.map((step) => ({ value: step, label: say(words.handicapStep, { step }) })),
        ]}
        value={handicap?.step ?? 0}
        onchange={setStep}
      />
    {/if}
  </div>
  {#if clock}<p class="muted">{say(words.clockNote, clock)}</p>{/if}
  {#if handicap}
    <div class="helped">
      <span class="muted" aria-hidden="true">{say(words.helped)}</span>
      <Segmented
        label={say(words.helped)}
        options={seats.map((_, seat) => ({ value: seat, label: say(sideAt(ui, seats, seat)) }))}
        value={handicap.seat}
        onchange={(seat) => (draft.handicap = { ...handicap, seat })}
      />
    </div>
    {#if terms}<p class="muted" data-testid="handicap-terms">{tell(terms)} {say(words.notRated)}</p>{/if}
  {/if}
</div>

<style>
  .terms {
    display: grid;
    gap: 6px;
  }
  .row {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
    font-size: 13px;
  }
  .helped {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 8px;
  }
  .helped :global(button) {
    min-width: 72px;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  p,
  span {
    padding-left: 4px;
    font-size: 12px;
  }
</style>
