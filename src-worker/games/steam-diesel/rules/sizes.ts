export const SIZE_IDS = ['skirmish', '36x64', '36x128', '72x128'] as const;
export type SizeId = (typeof SIZE_IDS)[number];

export interface MapSize {
  readonly id: SizeId;
  readonly rows: number;
  readonly columns: number;
  /** S4: how many columns short of the centre line a side's part stops. */
  readonly gap: number;
}

export const MAP_SIZES: Readonly<Record<SizeId, MapSize>> = {
  skirmish: { id: 'skirmish', rows: 18, columns: 28, gap: 7 },
  '36x64': { id: '36x64', rows: 36, columns: 64, gap: 16 },
  '36x128': { id: '36x128', rows: 36, columns: 128, gap: 16 },
  '72x128': { id: '72x128', rows: 72, columns: 128, gap: 16 },
};

export const MOST_HEXES = Math.max(...Object.values(MAP_SIZES).map((size) => size.rows * size.columns));

/** S5: 40% of the map, rounded to tens. */
export function contaminatedCount(size: MapSize): number {
  return Math.round((size.rows * size.columns * 0.4) / 10) * 10;
}

/** S4: the width of a side's part, in columns. */
export function partWidth(size: MapSize): number {
  return size.columns / 2 - size.gap;
}
