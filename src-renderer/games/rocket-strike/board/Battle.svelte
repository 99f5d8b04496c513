<script lang="ts">
  import { SPECTATOR } from '#worker/core/game.ts';
  import { DEEDS, END } from '#worker/games/rocket-strike/rules/actions.ts';
  import { SIDES } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { placeOf } from '#worker/games/rocket-strike/rules/state.ts';
  import { tell } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import BoardFrame from '#renderer/play/frame/BoardFrame.svelte';
  import EndTurn from '#renderer/play/frame/EndTurn.svelte';
  import { ARROWS } from '#renderer/ui/input.ts';
  import { InputController, type RocketStrikeSession } from '../input/controller.svelte.ts';
  import { promptOf } from '../input/prompt.ts';
  import { endTurnWarning } from '../input/prospects.ts';
  import { firstTask } from '../panel/deeds.ts';
  import MissionGoal from '../panel/MissionGoal.svelte';
  import RocketStatus from '../panel/RocketStatus.svelte';
  import SiteStrikes from '../panel/SiteStrikes.svelte';
  import Squads from '../panel/Squads.svelte';
  import { deedNames } from '../words/names.ts';
  import { screenWords } from '../words/screen.ts';
  import Board from './Board.svelte';

  const { session }: { session: RocketStrikeSession } = $props();
  const controller = $derived(new InputController(session));
  const { view, squad, tool } = $derived(controller);

  let drawn: Board | undefined = $state();

  $effect(() => controller.obeyStandingOrders());

  /** Puts the keyboard on the map, where the chosen squad stands. */
  function focusSquad(): void {
    if (controller.squad !== null) drawn?.focusPlace(placeOf(view, controller.squad));
  }

  function chooseByNumber(key: string): void {
    const numbered =
      session.viewer === SPECTATOR ? undefined : view.squads[session.viewer].at(Number(key) - 1);
    if (numbered !== undefined) controller.pickSquad(numbered);
    focusSquad();
  }

  function chooseNext(): void {
    if (controller.mayOrder) controller.chooseNext();
    focusSquad();
  }

  function doDeed(key: string): void {
    if (squad === null) return session.refuse({ phrase: screenWords.chooseSquadFirst });
    const deed = key === 'D' ? 'drop' : firstTask(view, squad);
    if (deed) controller.order(squad, DEEDS[squad][deed]);
    else session.refuse({ phrase: screenWords.noTask });
  }

  useShortcuts([
    { keys: ['1', '2', '3', '4'], label: screenWords.keySquad, run: chooseByNumber },
    { keys: ['N'], label: screenWords.keyNext, run: chooseNext },
    { keys: Object.keys(ARROWS), label: screenWords.keyCursor },
    { keys: ['Enter'], label: screenWords.keyPick },
    { keys: ['T'], label: screenWords.keyTask, run: doDeed },
    { keys: ['D'], label: deedNames.drop, run: doDeed },
    { keys: ['Escape'], label: screenWords.keyDeselect, run: () => controller.choose(null) },
  ]);
</script>

<BoardFrame prompt={tell(promptOf(controller))}>
  {#snippet board()}
    <Board bind:this={drawn} {controller} />
  {/snippet}
  {#snippet panel()}
    <MissionGoal {view} viewer={session.viewer} />
    {#if session.viewer === SPECTATOR}
      {#each SIDES as side (side)}<RocketStatus {view} {side} />{/each}
    {:else}
      <RocketStatus {view} side={session.viewer} />
      <Squads {controller} side={session.viewer} />
      {#if tool === 'rocket' || tool === 'shell'}<SiteStrikes {session} weapon={tool} />{/if}
    {/if}
  {/snippet}
  {#snippet actions()}
    <EndTurn action={END} warning={endTurnWarning} onend={() => controller.endTurn()} />
  {/snippet}
</BoardFrame>
