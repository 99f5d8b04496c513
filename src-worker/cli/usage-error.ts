/** A command that cannot run as typed. Its message is all that the user needs to see. */
export class UsageError extends Error {}
