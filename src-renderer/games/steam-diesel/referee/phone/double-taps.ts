import { DOUBLE_PRESS_MILLISECONDS } from '#renderer/app/slips.ts';

/** A thumb lands this many pixels from where it did before, and means the same spot. */
const THUMB_SLOP = 30;

/**
 * Drops the second tap of a double one, also when the first has put another control under the thumb. Browsers
 * differ on whether taps count as a double click, so this goes by time and place. `data-repeats` is exempt.
 */
export function guardAgainstDoubleTaps(): void {
  let last: { readonly tap: MouseEvent; readonly button: unknown; readonly repeats: unknown } | undefined;

  function screen(tap: MouseEvent): void {
    // The keyboard's clicks count 0.
    if (tap.detail === 0 || !(tap.target instanceof Element)) return;
    const [button, repeats] = [tap.target.closest('button'), tap.target.closest('[data-repeats]')];
    const before = last;
    last = { tap, button, repeats };
    if (!before || tap.timeStamp - before.tap.timeStamp >= DOUBLE_PRESS_MILLISECONDS) return;
    if (repeats && repeats === before.repeats) return;
    const distance = Math.hypot(tap.clientX - before.tap.clientX, tap.clientY - before.tap.clientY);
    if (distance > THUMB_SLOP && !(button && button === before.button)) return;
    tap.preventDefault();
    tap.stopImmediatePropagation();
  }

  window.addEventListener('click', screen, { capture: true });
}
