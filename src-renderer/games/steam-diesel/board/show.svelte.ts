import { settings } from '#renderer/app/settings.svelte.ts';
import type { SteamDieselSession } from '#renderer/games/steam-diesel/input/session.ts';
import type { Brush } from './brush.ts';
import { drawPieces, drawWorks } from './forces.ts';
import type { Overlay } from './overlay.svelte.ts';
import { awaitedHex, drawScene, joltedTokens } from './blows/animation.ts';
import { drawRemains } from './blows/blows.ts';
import { finaleOf } from './ending/finale.ts';
import { drawEnding, ENDING_MILLISECONDS } from './ending/draw.ts';
import { drawFloats } from './blows/floats.ts';
import { remainsOf } from './blows/remains.ts';

/** The position on show, with what its past has left and all that is moving on it. */
export class Show {
  readonly #session: SteamDieselSession;
  /** When each effect or ending was first drawn. */
  readonly #startTimes = new WeakMap<object, number>();

  readonly #remains = $derived.by(() => remainsOf(this.#session.playback.past));
  readonly ending = $derived.by(() => {
    const { view, playback } = this.#session;
    return finaleOf(view, playback.eventsBetween(playback.position - 1, playback.position));
  });

  constructor(session: SteamDieselSession) {
    this.#session = session;
  }

  get isAnimated(): boolean {
    const { effects, isEnding } = this.#session.playback;
    return effects.length > 0 || isEnding;
  }

  draw(brush: Brush, overlay: Overlay): void {
    const { view, playback } = this.#session;
    const { ending } = this;
    const scenes = playback.effects.map((effect) => ({ event: effect.event, age: this.#ageOf(effect) }));
    drawRemains(brush, this.#remains);
    overlay.drawUnderPieces(brush);
    drawWorks(brush, view);
    drawPieces(brush, view, awaitedHex(scenes), joltedTokens(brush, scenes));
    if (ending && (playback.isEnding || !playback.playing)) {
      const age = playback.isEnding ? this.#ageOf(ending) : Infinity;
      drawEnding(brush, view, ending, Math.min(age, ENDING_MILLISECONDS));
    }
    for (const scene of scenes) drawScene(brush, view, scene);
    overlay.drawOverPieces(brush);
    drawFloats(brush, scenes);
  }

  /** In milliseconds at normal speed. If animation has just been turned off, everything is over. */
  #ageOf(shown: object): number {
    const now = performance.now();
    const start = this.#startTimes.get(shown) ?? now;
    this.#startTimes.set(shown, start);
    return settings.tempo === 0 ? Number.MAX_SAFE_INTEGER : (now - start) / settings.tempo;
  }
}
