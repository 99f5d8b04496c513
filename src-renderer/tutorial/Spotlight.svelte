<script lang="ts">
  /** Layout can shift with no event to tell of it, so the ring is moved on a timer. */
  const FOLLOW_MILLISECONDS = 80;

  /** A ring around the element with this test id. A click inside it is reported, and still reaches the element. */
  const { target, onclick }: { target: string; onclick: () => void } = $props();
  let box: DOMRect | undefined = $state.raw();

  function find(): Element | null {
    return document.querySelector(`[data-testid="${CSS.escape(target)}"]`);
  }

  function notice({ clientX: x, clientY: y, detail, target: clicked }: MouseEvent): void {
    const isInside = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    const byKeyboard = detail === 0 && clicked instanceof Node && find()?.contains(clicked);
    if (isInside || byKeyboard) onclick();
  }

  $effect(() => {
    const follow = (): void => void (box = find()?.getBoundingClientRect());
    find()?.scrollIntoView({ block: 'nearest' });
    follow();
    const timer = setInterval(follow, FOLLOW_MILLISECONDS);
    return () => clearInterval(timer);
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
