<script lang="ts">
  import type { Snippet } from 'svelte';
  import { say } from '#renderer/app/language.ts';
  import { getCoach } from '../coach/coach.svelte.ts';
  import HintCard from '../coach/HintCard.svelte';
  import ObjectionCard from '../coach/ObjectionCard.svelte';
  import ReplayActions from '../coach/ReplayActions.svelte';
  import ReplayBar from '../coach/ReplayBar.svelte';
  import ReviewPanel from '../coach/review/ReviewPanel.svelte';
  import HouseRulesMark from '../rulebook/HouseRulesMark.svelte';
  import { getSession } from '../session/context.ts';
  import ClockFaces from '../terms/ClockFaces.svelte';
  import TermsMarks from '../terms/TermsMarks.svelte';
  import { shownTitle } from '../titles.ts';
  import { playWords } from '../words.ts';
  import LeaveButton from './LeaveButton.svelte';
  import Log from './Log.svelte';
  import NotSaved from './NotSaved.svelte';
  import Opponents from './Opponents.svelte';
  import Refusal from './Refusal.svelte';
  import Result from './Result.svelte';
  import { getSlots } from './slots.ts';
  import StatusLine from './StatusLine.svelte';
  import SurrenderCard from './SurrenderCard.svelte';
  import Toolbar from './Toolbar.svelte';

  interface Props {
    /** What the person to act should do next. */
    prompt: string;
    /** Fills all that is left of the window: 980×668 at the least, 90 px narrower beside the result, and up to 100 px less high under a tutorial or a replay. */
    board: Snippet;
    /** The side column's top, 300 px wide. It scrolls if it must. */
    panel: Snippet;
    /** The side column's foot, where `EndTurn` belongs. */
    actions: Snippet;
  }

  const { prompt, board, panel, actions }: Props = $props();
  const session = getSession();
  const slots = getSlots();
  const coach = getCoach();
  const outcome = $derived(session.flow.isSettled ? session.screen.outcome : null);

  /** Input always meets the present position, even in the middle of the player's own move or of the ending. */
  function catchUp(event: Event): void {
    const { flow, playback, match, stored } = session;
    const hasEndedIt =
      match.outcome && stored.people.includes(match.log.findLast(({ actor }) => actor >= 0)?.actor ?? 0);
    const skipsEnding = playback.isEnding || (hasEndedIt && playback.playing && !coach.replay.isOpen);
    // The result is about to open, and must not hear this key.
    if (skipsEnding && event instanceof KeyboardEvent && event.key === 'Escape') event.stopPropagation();
    if (flow.canAct || skipsEnding) playback.skip();
  }
</script>

<svelte:window onpointerdowncapture={catchUp} onkeydowncapture={catchUp} />

<div class="table">
  <header>
    {#if slots().leave}{@render slots().leave?.()}{:else}<LeaveButton />{/if}
    <div class="heading">
      <h1 class="truncated">{shownTitle(session.ui, session.stored.saved.title)}</h1>
      <div class="standing">
        <p class="muted" data-testid="turn">
          {say(session.ui.turnName, { turn: session.game.turn(session.playback.view) })}
        </p>
        {#if !session.hooks?.intercept}<Opponents seats={session.stored.seats} />{/if}
        <TermsMarks {session} />
        <HouseRulesMark game={session.game} ruleset={session.match.opening.ruleset} />
      </div>
    </div>
    <StatusLine {session} {prompt} />
    <Toolbar {session} />
  </header>
  <main aria-label={say(playWords.board)}>
    <NotSaved {session} />
    <div class="board">
      {@render board()}
      <Refusal {session} />
    </div>
    {#if coach.replay.isOpen}<ReplayBar {session} />{/if}
    {#if !coach.replay.isOpen || session.hooks?.intercept}{@render slots().strip?.()}{/if}
  </main>
  <aside>
    {#if coach.isReviewing}
      <ReviewPanel {session} />
    {:else}
      {#if session.clock}<ClockFaces {session} clock={session.clock} />{/if}
      <div class="panel">{@render panel()}</div>
      <Log {session} />
    {/if}
    <div class="actions">
      {#if coach.replay.isOpen}
        <ReplayActions {session} />
      {:else if outcome}
        <Result {session} {outcome} />
      {:else}
        {#if session.flow.canAct && session.watch.objection}
          <ObjectionCard {session} objection={session.watch.objection} />
        {/if}
        {#if session.flow.canAct && session.hints.current}
          <HintCard {session} hint={session.hints.current} />
        {:else if session.surrender.isAnnounced}
          <SurrenderCard {session} />
        {/if}
        {@render actions()}
      {/if}
    </div>
  </aside>
</div>

<style>
  .table {
    display: grid;
    grid-template: 52px minmax(0, 1fr) / minmax(0, 1fr) 300px;
    height: var(--page-height, 100vh);
  }
  :global(body:has(.dialog.docked)) .table {
    grid-template-columns: minmax(0, 1fr) var(--dock-width);
  }
  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 10px;
    padding: 0 10px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  .heading {
    flex: none;
    min-width: 170px;
    padding-right: 12px;
    margin-right: 6px;
    border-right: 1px solid var(--line);
    font-size: 12px;
    line-height: 1.2;
  }
  .standing {
    display: flex;
    gap: 8px;
    white-space: nowrap;
  }
  h1 {
    max-width: 227px;
    font-size: 18px;
  }
  main,
  aside {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .board {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    overflow: clip;
  }
  aside {
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: 12px 14px;
    overflow-y: auto;
  }
  .actions {
    display: grid;
    gap: 6px;
    padding: 10px 14px 12px;
    border-top: 1px solid var(--line);
  }
</style>
