<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '#renderer/app/faults.ts';
  import { useLeaveGuard } from '#renderer/app/leave-guard.svelte.ts';
  import { useMenu } from '#renderer/app/menu.svelte.ts';
  import { roster } from '#renderer/players/roster.svelte.ts';
  import { showNames } from '#renderer/players/side-names.ts';
  import { Coach, setCoach } from '../coach/coach.svelte.ts';
  import { exportRecord } from '../export.ts';
  import { usePalette } from '../palette.svelte.ts';
  import { offerForReports } from '../reported-record.ts';
  import { setSession } from '../session/context.ts';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { useClock } from '../terms/run-clock.svelte.ts';
  import { shownTitle } from '../titles.ts';
  import { playWords } from '../words.ts';
  import Handover from './Handover.svelte';
  import NotSaved from './NotSaved.svelte';
  import { setSlots, type ScreenSlots } from './slots.ts';

  interface Props {
    session: GameSession;
    slots?: ScreenSlots;
    /** For a screen that shows lines of its own. */
    coach?: Coach;
  }

  const { session, slots = {}, coach }: Props = $props();

  setSession(untrack(() => session));
  setCoach(untrack(() => coach ?? new Coach(session)));
  setSlots(() => slots);
  usePalette(() => session.game.id);
  useMenu({
    export: () => {
      const { match, saved, seats, extras } = session.stored;
      const title = shownTitle(session.ui, saved.title);
      return attempt(() => exportRecord({ match, title }, { ...saved, seats, extras }));
    },
  });
  useLeaveGuard(() => session.stored.saver, playWords.leaveUnsavedText);

  useClock(() => session);
  $effect(() => offerForReports(session.stored));

  $effect.pre(() => {
    const { ui, stored } = session;
    return untrack(() =>
      showNames({
        sides: ui.seatNames,
        nameAt: (seat) => roster.nameAt(stored.seats, seat) || (slots.nameAt?.(seat) ?? ''),
      }),
    );
  });

  $effect(() => {
    const open = session;
    untrack(() => open.flow.resume());
    if (open.stored.saver.id === null) void open.stored.saver.save();
    return () => open.flow.interrupt();
  });
</script>

<div
  data-testid="table"
  data-settled={session.flow.isSettled}
  data-can-act={session.flow.canAct}
  data-position={session.playback.position}
  data-nodes={session.computer.nodes}
>
  {#if session.flow.handover !== null}
    <Handover
      ui={session.ui}
      seats={session.stored.seats}
      seat={session.flow.handover}
      turn={session.game.turn(session.playback.view)}
      onconfirm={() => session.flow.confirmHandover()}
    >
      <NotSaved {session} />
    </Handover>
  {:else}
    {#key session.game.secrets && session.playback.viewer}<session.ui.Screen session={session.screen} />{/key}
  {/if}
</div>
