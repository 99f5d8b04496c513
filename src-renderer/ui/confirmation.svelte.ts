export interface Question {
  readonly title: string;
  readonly text: string;
  /** The button that goes ahead, named for what it does. */
  readonly confirm: string;
  readonly dangerous?: boolean;
}

class Confirmation {
  question: Question | null = $state.raw(null);
  #resolve: ((confirmed: boolean) => void) | undefined;

  /** Resolves to true if the player goes ahead. */
  ask(question: Question): Promise<boolean> {
    this.answer(false);
    this.question = question;
    return new Promise((resolve) => (this.#resolve = resolve));
  }

  answer(confirmed: boolean): void {
    this.question = null;
    this.#resolve?.(confirmed);
  }
}

export const confirmation = new Confirmation();
