/** Dresses the whole window, dialogs included, in a game's palette while the calling component lives. */
export function usePalette(gameId: () => string | undefined): void {
  $effect(() => {
    document.body.dataset.game = gameId() ?? '';
    return () => delete document.body.dataset.game;
  });
}
