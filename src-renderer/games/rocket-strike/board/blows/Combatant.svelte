<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameEvent } from '#worker/games/rocket-strike/rules/events.ts';
  import { RED } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { sideOf, type Squad } from '#worker/games/rocket-strike/rules/squad.ts';
  import { placeOf, type State } from '#worker/games/rocket-strike/rules/state.ts';
  import { FLIGHTS } from '#renderer/games/rocket-strike/words/cues.ts';
  import type { PlaybackView } from '#renderer/play/session/playback-view.ts';

  /** Moves a squad's token in a duel: it draws back and charges and, if it loses, is thrown head over heels. */
  interface Props {
    playback: PlaybackView<State, GameEvent>;
    view: State;
    squad: Squad;
    children: Snippet;
  }

  const { playback, view, squad, children }: Props = $props();
  const charging = $derived(
    playback.pending.some((event) => event.kind === 'duel' && event.place === placeOf(view, squad)),
  );
  const beaten = $derived(playback.played.some((event) => event.kind === 'duel' && event.loser === squad));
</script>

<g
  class={{ charging, beaten }}
  style:--ahead={sideOf(squad) === RED ? 1 : -1}
  style:--charge="{FLIGHTS.duel}ms"
>
  {@render children()}
</g>

<style>
  g {
    transition: translate calc(200ms * var(--tempo)) ease-out;
  }
  .charging {
    translate: calc(35px * var(--ahead));
    transition: translate calc(var(--charge) * var(--tempo)) cubic-bezier(0.75, -0.7, 0.9, 0.1);
  }
  .beaten {
    animation: tumble calc(480ms * var(--tempo)) ease-out;
  }
  @keyframes tumble {
    40% {
      scale: 1.35;
    }
    to {
      rotate: calc(-360deg * var(--ahead));
    }
  }
</style>
