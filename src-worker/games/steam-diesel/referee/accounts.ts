import type { Seat } from '#worker/core/game.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import { refusalWords } from '../rules/refusals.ts';
import { STANDARD_RULES } from '../rules/ruleset.ts';
import { moveCost, RESOURCES, type Resource } from '../rules/units.ts';
import { PLACES, type Entry, type Move, type Place, type SupplyLedger } from './ledger.ts';

const FIRST: Seat = 0;
const SECOND: Seat = 1;

const changedAlready: Phrase = {
  en: 'A site changes hands only once a turn.',
  ru: 'За ход объект меняет владельца только один раз.',
};

type Amounts = Record<Resource, number>;

interface Site {
  readonly resource: Resource;
  readonly place: Place;
  owner: Seat | null;
  changedThisTurn: boolean;
}

/** A line of the books. `change` is what it did to that player's stocks. */
export interface Posting {
  readonly seat: Seat;
  readonly turn: number;
  readonly cause:
    | Move
    | { readonly kind: 'bonus' | 'income' }
    | { readonly kind: 'capture'; readonly site: Readonly<Site> };
  readonly change: Partial<Amounts>;
}

export interface Accounts {
  turn: number;
  actor: Seat;
  readonly stocks: readonly Amounts[];
  readonly sites: readonly Site[];
  readonly postings: Posting[];
}

const FIRST_OWNERS: Partial<Record<Place, Seat>> = { 'first-home': FIRST, 'second-home': SECOND };

/** S11. */
export function incomeOf({ sites }: Accounts, seat: Seat, resource: Resource): number {
  return (
    STANDARD_RULES.yields[resource] *
    sites.filter((site) => site.owner === seat && site.resource === resource).length
  );
}

/** S13, S15. */
export function priceOf({ vehicle, hexes, passenger }: Move): { resource: Resource; cost: number } {
  const type = STANDARD_RULES.units[vehicle];
  if (!type.resource) throw new Error(`${vehicle} is not a vehicle.`);
  return { resource: type.resource, cost: moveCost(type, hexes, passenger) };
}

function siteOf({ sites }: Accounts, { resource, place }: Pick<Site, 'resource' | 'place'>): Site {
  return sites[RESOURCES.indexOf(resource) * PLACES.length + PLACES.indexOf(place)];
}

/** Null if the player whose turn it is may make the entry. */
export function whyNotEnter(accounts: Accounts, entry: Entry): Message | null {
  if (entry.kind === 'end') return null;
  if (entry.kind === 'capture') {
    const site = siteOf(accounts, entry);
    if (site.owner === accounts.actor) return { phrase: refusalWords.ownSite };
    return site.changedThisTurn ? { phrase: changedAlready } : null;
  }
  const { resource, cost } = priceOf(entry);
  const stock = accounts.stocks[accounts.actor][resource];
  return cost > stock ? { phrase: refusalWords.shortOfStock, values: { cost, stock, resource } } : null;
}

function post(accounts: Accounts, seat: Seat, cause: Posting['cause'], change: Posting['change']): void {
  for (const resource of RESOURCES) accounts.stocks[seat][resource] += change[resource] ?? 0;
  accounts.postings.push({ seat, turn: accounts.turn, cause, change });
}

/** S11. */
function startTurn(accounts: Accounts, seat: Seat): void {
  accounts.actor = seat;
  if (seat === FIRST) accounts.turn++;
  for (const site of accounts.sites) site.changedThisTurn = false;
  const income = { fuel: incomeOf(accounts, seat, 'fuel'), water: incomeOf(accounts, seat, 'water') };
  post(accounts, seat, { kind: 'income' }, income);
}

/** S23. */
function capture(accounts: Accounts, site: Site): void {
  site.owner = site.owner === null ? accounts.actor : null;
  site.changedThisTurn = true;
  post(accounts, accounts.actor, { kind: 'capture', site: { ...site } }, {});
}

function enter(accounts: Accounts, entry: Entry): void {
  if (entry.kind === 'end') return startTurn(accounts, accounts.actor === FIRST ? SECOND : FIRST);
  if (entry.kind === 'capture') return capture(accounts, siteOf(accounts, entry));
  const { resource, cost } = priceOf(entry);
  post(accounts, accounts.actor, entry, { [resource]: -cost });
}

/** The books after the entries that stand. */
export function accountsOf({ size, entries, cursor }: SupplyLedger): Accounts {
  const accounts: Accounts = {
    turn: 0,
    actor: FIRST,
    stocks: [FIRST, SECOND].map(() => ({ fuel: 0, water: 0 })),
    sites: RESOURCES.flatMap((resource) =>
      PLACES.map((place) => ({
        resource,
        place,
        owner: FIRST_OWNERS[place] ?? null,
        changedThisTurn: false,
      })),
    ),
    postings: [],
  };
  const { bonus } = STANDARD_RULES.maps[size];
  post(accounts, SECOND, { kind: 'bonus' }, { fuel: bonus, water: bonus });
  startTurn(accounts, FIRST);
  for (const entry of entries.slice(0, cursor)) enter(accounts, entry);
  return accounts;
}
