import type { Phrase } from '#worker/core/phrase.ts';

export interface Chapter {
  readonly title: Phrase;
  readonly figure?: 'ground' | 'deployment' | 'movement' | 'fire' | 'works';
  readonly rules: readonly { readonly id: string; readonly given?: Phrase; readonly ruling?: Phrase }[];
}
