<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import FlagOff from '@lucide/svelte/icons/flag-off';
  import LogOut from '@lucide/svelte/icons/log-out';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { untrack } from 'svelte';
  import { END_HALF } from '#worker/games/battlefield/rules/actions.ts';
  import { isBeatenOnPoints, mayConcede } from '#worker/games/battlefield/rules/concession.ts';
  import {
    allowsConcession,
    isOnField,
    isPlacing,
    NO_SQUAD,
    opponentOf,
    squadsOf,
    typeOf,
  } from '#worker/games/battlefield/rules/state.ts';
  import { TROOP_NAMES } from '#worker/games/battlefield/rules/troops.ts';
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import BoardFrame from '#renderer/play/frame/BoardFrame.svelte';
  import EndTurn from '#renderer/play/frame/EndTurn.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import Board from './board/Board.svelte';
  import { InputController, type BattlefieldSession } from './input/controller.svelte.ts';
  import { endWarning } from './input/forecast.ts';
  import Clock from './panel/Clock.svelte';
  import Scoreboard from './panel/Scoreboard.svelte';
  import SquadCard from './panel/SquadCard.svelte';
  import { describeTerms } from './words/descriptions.ts';
  import { words } from './words/screen.ts';

  const { session }: { session: BattlefieldSession } = $props();
  const controller = new InputController(untrack(() => session));
  const { view, canAct, setup } = $derived(session);
  const { selected } = $derived(controller);
  const placing = $derived(isPlacing(view));
  const standing = $derived(selected !== NO_SQUAD && isOnField(view, selected));

  const prompt = $derived.by(() => {
    if (!canAct) return '';
    if (selected === NO_SQUAD || (placing && !controller.hasOrdersLeft(selected))) {
      if (placing) return say(words.promptReady);
      const anyLeft = squadsOf(view, controller.side).some((squad) => controller.hasOrdersLeft(squad));
      return say(anyLeft ? words.promptPick : words.promptDone);
    }
    const engaged = standing && opponentOf(view, selected) !== NO_SQUAD;
    const phrase = placing ? words.promptPlace : engaged ? words.promptEngaged : words.promptOrder;
    return say(phrase, { name: TROOP_NAMES[typeOf(view, selected)] });
  });

  const toggleThreats = (): void => void (controller.showsThreats = !controller.showsThreats);

  useShortcuts([
    { keys: ['T'], label: words.keyThreats, run: toggleThreats },
    { keys: ['A'], label: words.keyAuto, run: () => controller.placeAutomatically() },
    { keys: ['W'], label: words.keyLeave, run: () => controller.leave() },
    ...(untrack(() => allowsConcession(view))
      ? [{ keys: ['C'], label: words.concede, once: true, run: () => controller.concede() }]
      : []),
  ]);
</script>

<BoardFrame {prompt}>
  {#snippet board()}<Board {controller} />{/snippet}
  {#snippet panel()}
    <Scoreboard {session} />
    <p class="muted terms" data-testid="terms">{describeTerms(setup.terms)}</p>
    <SquadCard ruleset={setup.ruleset} {view} squad={controller.inspected} />
    {#if placing && !session.outcome && setup.clockMinutes !== null}
      <Clock {controller} minutes={setup.clockMinutes} />
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if canAct && isBeatenOnPoints(view)}
      <p class="muted beaten" id="concede-note">{say(words.concedeNote)}</p>
      <Button
        icon={FlagOff}
        shortcut="C"
        data-testid="concede"
        aria-describedby="concede-note"
        aria-disabled={!mayConcede(view)}
        onclick={() => controller.concede()}
      >
        {say(words.concede)}
      </Button>
    {/if}
    <div class="row">
      {#if placing}
        <Button
          icon={WandSparkles}
          shortcut="A"
          data-testid="auto"
          aria-disabled={!canAct}
          onclick={() => controller.placeAutomatically()}
        >
          {say(words.auto)}
        </Button>
      {/if}
      <Button
        icon={placing ? undefined : LogOut}
        shortcut="W"
        data-testid="withdraw"
        aria-disabled={!standing}
        onclick={() => controller.leave()}
      >
        {say(placing ? words.lift : words.withdraw)}
      </Button>
      <Button
        icon={Crosshair}
        shortcut="T"
        title={say(words.keyThreats)}
        aria-pressed={controller.showsThreats}
        data-testid="threats"
        onclick={toggleThreats}
      >
        {say(words.threats)}
      </Button>
    </div>
    <EndTurn
      label={placing ? words.ready : undefined}
      action={END_HALF}
      warning={endWarning}
      onend={() => session.perform([END_HALF])}
    />
  {/snippet}
</BoardFrame>

<style>
  .terms {
    margin: -8px 0 -2px;
    font-size: 12px;
  }
  .beaten {
    font-size: 12px;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .row > :global(button) {
    flex: 1 0 auto;
    gap: 5px;
    padding: 0 6px;
  }
</style>
