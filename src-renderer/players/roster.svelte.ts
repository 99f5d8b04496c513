import * as v from 'valibot';
import type { PersonSeat, SeatHolder } from '#worker/protocol/bridge.ts';
import {
  isFirstPlayers,
  isSameName,
  keysOf,
  PLAYER_KIND,
  playerDocument,
  playersIn,
  type Player,
} from '#worker/protocol/players.ts';
import { ask, changeLibrary } from '#renderer/app/bridge.ts';
import { say } from '#renderer/app/language.ts';
import { playerWords } from './words.ts';

/** The document that lists the players' keys, those who sat down last first. */
const RECENT = { kind: 'recent-players', key: 'all', version: 1 };

/** Nothing is stored of the first player until somebody gives a name, and their seats and results name nobody. */
const ANONYMOUS: Player = { key: '', name: '', isFirst: true, aliases: [] };

const newPlayer = (name: string, isFirst: boolean): Player => ({
  key: crypto.randomUUID(),
  name,
  isFirst,
  aliases: [],
});

/** The players of this library. There is always a first one. */
class Roster {
  isLoaded = $state(false);
  #stored: readonly Player[] = $state.raw([]);
  #recent: readonly string[] = $state.raw([]);

  get first(): Player {
    return this.#stored.find(({ isFirst }) => isFirst) ?? ANONYMOUS;
  }

  /** The first player, then the others by name. */
  get all(): Player[] {
    const others = this.#stored.filter((player) => player !== this.first);
    return [this.first, ...others.sort((one, other) => one.name.localeCompare(other.name))];
  }

  get isAnonymous(): boolean {
    return this.#stored.length === 0;
  }

  /** Whoever sat down last. “Play”, tutorials and campaigns seat them. */
  get current(): Player {
    return this.#recent.map((key) => this.find(key)).find(Boolean) ?? this.first;
  }

  /** The latest to have played who is not one of `taken`. */
  nextAfter(taken: readonly (Player | undefined)[]): Player | undefined {
    const candidates = [...this.#recent.flatMap((key) => this.find(key) ?? []), ...this.all];
    return candidates.find((player) => !taken.includes(player));
  }

  /** Undefined for a player who is deleted. */
  find(key: string): Player | undefined {
    return this.all.find((player) => keysOf(player).includes(key));
  }

  called(name: string): Player | undefined {
    return this.all.find((player) => isSameName(player.name, name));
  }

  /** Undefined for a guest and for the computer. */
  playerAt(seats: readonly SeatHolder[], seat: number): Player | undefined {
    const holder: SeatHolder | undefined = seats[seat];
    if (holder?.kind !== 'person') return undefined;
    if (holder.player !== undefined) return this.find(holder.player);
    return isFirstPlayers(holder, seats) ? this.first : undefined;
  }

  /** Empty unless a person with a name holds the seat. */
  nameAt(seats: readonly SeatHolder[], seat: number): string {
    const holder: SeatHolder | undefined = seats[seat];
    return this.playerAt(seats, seat)?.name ?? (holder?.kind === 'person' ? (holder.guest ?? '') : '');
  }

  /** What a list calls them, with a name or without. */
  labelOf(player: Player): string {
    const number = this.all.findIndex(({ key }) => key === player.key) + 1;
    return player.name || say(playerWords.unnamed, { number });
  }

  /** Without a player it is a guest's. */
  seatOf(player: Player | undefined): PersonSeat {
    if (player?.key) return { kind: 'person', player: player.key };
    return player || this.isAnonymous ? { kind: 'person' } : { kind: 'person', guest: '' };
  }

  /** In an effect it follows the library. Players that cannot be read are no reason to stop play. */
  async load(): Promise<void> {
    const lists = Promise.all([
      ask('listDocuments', PLAYER_KIND),
      ask('readDocument', RECENT.kind, RECENT.key),
    ]);
    const [documents, recent] = await lists.catch(() => []);
    if (documents) this.#stored = playersIn(documents);
    const keys: unknown = recent?.body;
    if (v.is(v.array(v.string()), keys)) this.#recent = keys;
    this.isLoaded = true;
  }

  /** The new player is listed at once. `stored` rejects if the disk refuses. */
  add(name: string): { player: Player; stored: Promise<void> } {
    const player = newPlayer(name, false);
    const first = this.first === ANONYMOUS ? [newPlayer('', true)] : [];
    return { player, stored: this.#store([...first, player]) };
  }

  /** As `add`. */
  rename(named: Player, name: string): { player: Player; stored: Promise<void> } {
    const player = named === ANONYMOUS ? newPlayer(name, true) : { ...named, name };
    return { player, stored: this.#store([player]) };
  }

  /** Their games and results stay, so that bringing them back restores all. Resolves to what does that. */
  async remove({ key }: Player): Promise<() => Promise<unknown>> {
    await changeLibrary(ask('deleteDocument', PLAYER_KIND, key));
    return () => changeLibrary(ask('restoreDocument', PLAYER_KIND, key));
  }

  /** If this cannot be stored, they are only chosen once more after a restart. */
  remember(players: readonly Player[]): void {
    const keys = players.flatMap(({ key }) => key || []);
    if (keys.length === 0) return;
    this.#recent = [...new Set([...keys, ...this.#recent])];
    void ask('writeDocument', { ...RECENT, body: this.#recent }).catch(() => null);
  }

  async #store(players: readonly Player[]): Promise<void> {
    const others = this.#stored.filter(({ key }) => players.every((player) => player.key !== key));
    this.#stored = [...others, ...players];
    await changeLibrary(Promise.all(players.map((player) => ask('writeDocument', playerDocument(player)))));
  }
}

export const roster = new Roster();
