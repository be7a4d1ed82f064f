/** Every stated limit on input. Past one of them the request is refused. */
export const limits = {
  quarters: 40,
  countdownMinutes: 24 * 60,
  companiesPerGame: 1000,
  joinRequestsPerGame: 1000,
  individualGamesPerPlayer: 10,
  individualRivals: 7,
  usersPerBatch: 2000,
  classListBytes: 2 * 1024 * 1024,
  classListUnpackedBytes: 10 * 1024 * 1024,
  /** Titles and blank rows included. */
  classListRows: 10_000,
  sectionsPerList: 50,
  /** Open at once, for one person's programme report. */
  programmeFiles: 1000,
  scenariosPerCoach: 200,
  scenarioFileBytes: 2 * 1024 * 1024,
  /** In UTF-8 and without spaces, so that the editor can send back any scenario that a file brought. */
  scenarioBytes: 768 * 1024,
  scenarioValues: 50_000,
  identifierLength: 254,
  nameLength: 80,
  textLength: 2000,
  messageLength: 300,
  teamSize: 50,
  botsPerBatch: 200,
  passwordMinLength: 6,
  staffPasswordMinLength: 8,
  /** For everybody, on a host that has a public address. */
  onlinePasswordMinLength: 15,
  passwordMaxLength: 200,
  bodyBytes: 1024 * 1024,
  /** From anybody but staff. */
  playerBodyBytes: 16 * 1024,
  transfersPerPlayer: 2,
  playerTransfers: 24,
  socketFrameBytes: 4096,
  socketMessagesPerHeartbeat: 100,
  socketsPerAccount: 10,
  socketBacklogBytes: 1024 * 1024,
  /** A minute, at one account's password, or at join codes by one account. */
  wrongGuesses: 10,
  /** A minute, at each kind of secret. Far above what a class behind one router mistypes. */
  wrongGuessesPerAddress: 300,
  /** What is left of `wrongGuesses` to an address that has used up its own allowance. */
  wrongGuessesPastCeiling: 2,
  /** In ten minutes, from one address: by one join code, or by registering. */
  newAccounts: 1000,
  hashesWaitingPerAccount: 20,
  hashesWaitingPerAddress: 1000,
  hashesWaiting: 4000,
  refreshTokensPerAccount: 50,
  /** Where a store has more than one staff account. */
  staffIdleHours: 12,
  knownAccountsPerDevice: 20,
  /** How long, and in how much memory, each listener remembers its replies to writes that may be sent again. */
  repeatMinutes: 60,
  repeatMemoryBytes: 8 * 1024 * 1024,
  sketchBytes: 16_384,
} as const;

/** The largest grant or fine that a coach may give: the first power of ten above the opening capital. */
export const largestAdjustment = (capital: number): number => 10 ** String(Math.trunc(capital)).length;

export const connectionLimits = {
  perListener: 10_000,
  perAddress: 8000,
  /** Live sockets that have yet to send their token, and how long each may take. */
  unnamedSockets: 2000,
  tokenMs: 10_000,
  headersMs: 20_000,
  requestMs: 60_000,
  consoleRequestMs: 300_000,
  /** With nothing sent or read, while a player's request is open. */
  stalledMs: 120_000,
  /** A minute, on a host that has a public address: by one account, and from one address by all who have no token. */
  callsPerAccount: 1200,
  callsPerAddress: 20_000,
  /** With this many people connected, the host rehearses their quarters. */
  largeClass: 100,
};
export type ConnectionLimits = typeof connectionLimits;
