import { powerSaveBlocker } from 'electron';

/** A switch that keeps the display on, and the computer from sleeping. Each switch holds on its own. */
export function displayLock(): (isWanted: boolean) => void {
  let blocker: number | null = null;
  return (isWanted) => {
    if (blocker !== null) powerSaveBlocker.stop(blocker);
    blocker = isWanted ? powerSaveBlocker.start('prevent-display-sleep') : null;
  };
}
