<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import { LONGEST_TEXT } from '#worker/core/headers.ts';
  import { newOpening } from '#worker/core/opening.ts';
  import { rulesetIn } from '#worker/core/ruleset.ts';
  import { attempt, describeError } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import { gameUis, uiOf } from '#renderer/games/registry.ts';
  import { usePalette } from '#renderer/play/palette.svelte.ts';
  import RulesButton from '#renderer/play/rulebook/RulesButton.svelte';
  import SeatPicker from '#renderer/play/SeatPicker.svelte';
  import { seatWords } from '#renderer/play/seats.ts';
  import { draftOf, dropDraft, type SetupDraft } from '#renderer/play/setup-draft.svelte.ts';
  import { startDraft } from '#renderer/play/start.ts';
  import TermsPicker from '#renderer/play/terms/TermsPicker.svelte';
  import { isTutorialOnOffer, startTutorial } from '#renderer/tutorial/start.ts';
  import { tutorialWords } from '#renderer/tutorial/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import HouseRulesPicker from '#renderer/workshop/HouseRulesPicker.svelte';
  import { shellWords } from './words.ts';

  const { path }: { path: readonly string[] } = $props();

  const ui = untrack(() => uiOf(path[0]) ?? gameUis[0]);
  const drafted = draftOf(ui);

  function faultOf(draft: SetupDraft): string | null {
    try {
      newOpening(ui.game, draft.headers, draft.seed);
      return null;
    } catch (error) {
      return describeError(error);
    }
  }

  let form: HTMLElement | undefined = $state();

  async function start(draft: SetupDraft): Promise<void> {
    // A refused number never reaches the draft, so the game would start with another than the one shown.
    const refused = [...(form?.querySelectorAll('input') ?? [])].find((input) => input.validity.customError);
    if (refused) return void refused.reportValidity();
    await startDraft(ui, draft);
    dropDraft(ui.game);
  }

  usePalette(() => ui.game.id);
</script>

<Page title={say(shellWords.newGame, { game: ui.name })}>
  {#snippet tools()}{#await isTutorialOnOffer(ui) then isOnOffer}
      {#if isOnOffer}
        <span class="muted">{say(tutorialWords.offer, { game: ui.name })}</span>
        <Button icon={GraduationCap} onclick={() => attempt(() => startTutorial(ui))}>
          {say(tutorialWords.accept)}
        </Button>
      {/if}
    {/await}
    {#await drafted then draft}<RulesButton
        {ui}
        ruleset={rulesetIn(ui.game.ruleTables, draft.headers)}
      />{/await}{/snippet}
  {#await drafted then draft}
    {const fault = $derived(faultOf(draft))}
    {const house = $derived(draft.headers.House)}
    <div class="setup">
      <div class="card form" bind:this={form}>
        {#key house}<ui.SetupForm {draft} />{/key}
      </div>
      <div class="card side">
        <div class="seats">
          <h2 class="caption">{say(seatWords.players)}</h2>
          <SeatPicker {ui} bind:seats={() => draft.seats, (seats) => (draft.seats = seats)} />
        </div>
        <TermsPicker {ui} {draft} isSound={fault === null} />
        <HouseRulesPicker {ui} {draft} />
        {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
        <TextField
          label={say(common.title)}
          placeholder={say(common.title)}
          maxlength={LONGEST_TEXT}
          bind:value={() => draft.title, (title) => (draft.title = title)}
        />
        <Button
          kind="primary"
          size="large"
          icon={Play}
          data-testid="start"
          disabled={fault !== null}
          onclick={() => attempt(() => start(draft))}
        >
          {say(shellWords.start)}
        </Button>
      </div>
    </div>
  {/await}
</Page>

<style>
  .setup {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 330px;
    gap: 16px;
    max-width: 1500px;
    height: 100%;
    max-height: 860px;
    margin: 0 auto;
  }
  .form {
    padding: 18px;
    overflow: auto;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 14px;
  }
  .seats {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
    padding: 4px;
    overflow: auto;
  }
  .fault {
    color: var(--danger);
    font-size: 13px;
  }
</style>
