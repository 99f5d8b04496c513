export interface Toast {
  readonly text: string;
  readonly tone?: 'error';
  readonly action?: { readonly label: string; readonly run: () => void };
}

const LIFETIME_MILLISECONDS = 10_000;
const MOST_AT_ONCE = 3;

class Toasts {
  shown: readonly Toast[] = $state.raw([]);

  show(toast: Toast): void {
    this.shown = [...this.shown, toast].slice(-MOST_AT_ONCE);
    setTimeout(() => this.dismiss(toast), LIFETIME_MILLISECONDS);
  }

  dismiss(toast: Toast): void {
    this.shown = this.shown.filter((other) => other !== toast);
  }
}

export const toasts = new Toasts();
