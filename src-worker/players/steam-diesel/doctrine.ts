/** The script's tuned numbers. Values are in army points unless they say otherwise. */
export const DOCTRINE = {
  /** A soldier costs 1, but the cap makes each one dear. */
  soldierWorth: 3.2,
  /** The part of a vehicle's worth that it keeps down to its last point of health. */
  wreckShare: 0.8,
  turretWorth: 4,
  /** For each point of damage to a headquarters. */
  siegeWorth: 0.4,
  /** Added to a soldier's worth when it is about to take a site or strike a headquarters. */
  menaceWorth: 3,
  /** A unit of fuel or water, when none is in stock. */
  stockPrice: 1.1,
  /** The stock at which that price has halved. */
  plenty: 32,
  /** The part of that price which a march is charged: marching is what the stock is for. */
  marchDiscount: 0.2,
  /** A step towards the goal. */
  vehicleStep: 0.8,
  soldierStep: 0.4,
  ferryStep: 2,
  /** The part of a possible loss that a unit fears. */
  vehicleCaution: 0.8,
  soldierCaution: 0.3,
  strikeCaution: 0.35,
  /** What is left of that fear once patience has run out. */
  desperateFear: 0.2,
  /** The power of the ratio of forces by which the stronger side's fear shrinks. */
  swagger: 1.5,
  /** Stock that is kept for striking once enemy vehicles are near. */
  reserve: 15,
  /** An enemy this many hexes from the headquarters calls the army home. */
  alarm: 8,
  /** A soldier this many hexes from the enemy's headquarters goes for it. */
  temptation: 5,
  /** The ratio of forces at which the army goes for the enemy's headquarters. It falls to 1 as patience runs out. */
  superiority: 2,
  /** The part of the turn limit after which it goes whatever the ratio. */
  patience: 0.45,
  /** The longest walk to a site, as a part of the way between the headquarters. */
  errandShare: 0.6,
  /** Soldiers sent to each site. */
  captors: 2,
  /** The heaviest use of a vehicle that ferries soldiers. */
  ferryUse: 2,
};
