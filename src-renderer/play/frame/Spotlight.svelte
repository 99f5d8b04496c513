<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameSession } from '../session/game-session.svelte.ts';

  /** Layout can shift with no event to tell of it, so the ring is moved on a timer. */
  const FOLLOW_MILLISECONDS = 80;

  /** A ring around the one of these things that is to be clicked next. Each is an element with that `data-thing`. */
  const { session, targets }: { session: GameSession; targets: readonly string[] } = $props();
  /** How many of the targets have been clicked. */
  let done = $state(0);
  const target = $derived(targets[done]);
  let box: DOMRect | undefined = $state.raw();

  function find(id: string): Element | null {
    return document.querySelector(`[data-thing="${CSS.escape(id)}"]`);
  }

  /** A control that says whether it is chosen is believed, since a key or a stray click may have changed that. */
  function isDone(id: string, index: number): boolean {
    const element = find(id);
    const chosen = element?.getAttribute('aria-pressed') ?? element?.getAttribute('aria-selected');
    return chosen ? chosen === 'true' : index < done;
  }

  function firstOpen(): number {
    return targets.findIndex((id, index) => index === targets.length - 1 || !isDone(id, index));
  }

  function follow(): void {
    box = find(target)?.getBoundingClientRect();
    // A target that is gone, with its dialog or its selection, is reached again from the first.
    done = box ? firstOpen() : 0;
  }

  function notice({ clientX: x, clientY: y, detail, target: clicked }: MouseEvent): void {
    const isInside = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    const byKeyboard = detail === 0 && clicked instanceof Node && find(target)?.contains(clicked);
    if (isInside || byKeyboard) done = (done + 1) % targets.length;
  }

  $effect(() => {
    if (session.refusal) done = 0;
    done = untrack(firstOpen);
  });

  $effect(() => {
    const element = find(target);
    session.spotlight = target;
    element?.scrollIntoView({ block: 'nearest' });
    box = element?.getBoundingClientRect();
    const timer = setInterval(follow, FOLLOW_MILLISECONDS);
    return () => {
      clearInterval(timer);
      session.spotlight = null;
    };
  });
</script>

<svelte:window onclickcapture={notice} />

{#if box}
  <div
    data-testid="spotlight"
    data-target={target}
    style:left="{box.left}px"
    style:top="{box.top}px"
    style:width="{box.width}px"
    style:height="{box.height}px"
  ></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: var(--layer-spotlight);
    border-radius: var(--radius);
    outline: 3px solid var(--hint);
    outline-offset: 1px;
    box-shadow: 0 0 18px 6px color-mix(in srgb, var(--hint) 55%, transparent);
    pointer-events: none;
    animation: beckon calc(800ms * sign(var(--tempo))) ease-in-out infinite alternate;
  }
  @keyframes beckon {
    to {
      opacity: 0.45;
    }
  }
</style>
