/** A fault in the rules themselves, never in a player's input. The quarter must not be stored. */
export class InvariantError extends Error {
  override name = 'InvariantError';
}
