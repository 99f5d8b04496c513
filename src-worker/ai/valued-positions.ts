/**
 * The unfinished positions valued on this thread, which budgets and `bench` read. One run of a game's formula or
 * network counts, or of both together. So does one playout, in a game that has neither. Versions are compared by it:
 * keep its meaning.
 */
export const valuedPositions = { count: 0 };
