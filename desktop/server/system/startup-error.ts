export type StartupErrorCode =
  | 'port-taken'
  | 'address-unavailable'
  | 'folder-in-use'
  | 'folder-unwritable'
  | 'store-damaged'
  | 'store-too-new'
  | 'sqlite-missing'
  | 'invalid-account';

/** A reason not to start that the coach can act on. The shell and the command translate it. */
export class StartupError extends Error {
  constructor(
    readonly code: StartupErrorCode,
    readonly details: Record<string, string | number>,
    cause?: unknown,
  ) {
    super(code, { cause });
  }
}
