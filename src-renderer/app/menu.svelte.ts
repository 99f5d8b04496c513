import type { MenuCommand } from '#worker/protocol/bridge.ts';

type Handlers = Partial<Record<MenuCommand, () => void>>;

let listeners: readonly Handlers[] = [];

/** Answers the native menu while the calling component lives. */
export function useMenu(handlers: Handlers): void {
  $effect(() => {
    listeners = [...listeners, handlers];
    return () => (listeners = listeners.filter((other) => other !== handlers));
  });
}

export function runMenuCommand(command: MenuCommand): void {
  listeners.findLast((handlers) => command in handlers)?.[command]?.();
}
