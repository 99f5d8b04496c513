/** The script's tuned numbers. Values are in army points unless they say otherwise. */
export const TUNING = {
  /** A soldier costs 1, but the cap makes each one dear. */
  soldierWorth: 4,
  /** The part of a vehicle's worth that it keeps down to its last point of health. */
  wreckShare: 0.8,
  turretWorth: 3,
  /** For each point of damage to a headquarters. */
  siegeWorth: 0.45,
  /** Added to a soldier's worth when it is about to take a site. */
  captorWorth: 3,
  /** Shared among the enemies at the headquarters, by the part of its health that each would take. */
  homeWorth: 50,
  /** A unit of fuel or water, when none is in stock. */
  stockPrice: 1.4,
  /** The stock at which that price has halved. */
  plenty: 25,
  /** The part of that price which a march is charged: marching is what the stock is for. */
  marchDiscount: 0.2,
  /** A step towards the goal. */
  vehicleStep: 0.6,
  soldierStep: 0.3,
  /** A step saved for the first soldier on its way to a site, which then pays a turn sooner. */
  ferryStep: 4,
  /** The part of a possible loss that a unit fears. */
  vehicleCaution: 0.75,
  soldierCaution: 0.2,
  strikeCaution: 0.35,
  /** What is left of that fear once patience has run out, as a part of it. */
  desperateFear: 0.4,
  /** The power of the ratio of forces by which the stronger side's fear shrinks. */
  swagger: 0.6,
  /** Stock that is kept for striking once enemy vehicles are near. */
  reserve: 18,
  /** An enemy this many hexes from the headquarters calls the army home. */
  alarm: 8,
  /** A soldier this many hexes from the enemy's headquarters goes for it. */
  temptation: 4,
  /** The ratio of forces at which the army goes for the enemy's headquarters. It falls to 1 as patience runs out. */
  superiority: 2,
  /** The part of the turn limit after which it goes whatever the ratio. */
  patience: 0.45,
  /** The longest walk to a site, as a part of the way between the headquarters. */
  errandShare: 0.6,
  /** Soldiers sent to each site. */
  captors: 2,
} as const;
