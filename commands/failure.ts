/** A failure whose message tells the person what to fix. It is printed alone, with no stack trace. */
export class Failure extends Error {}
