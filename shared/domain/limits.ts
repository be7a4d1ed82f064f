/** Every stated limit on input. Past one of them the request is refused. */
export const limits = {
  quarters: 40,
  companiesPerGame: 1000,
  joinRequestsPerGame: 1000,
  individualGamesPerPlayer: 10,
  individualRivals: 7,
  usersPerBatch: 2000,
  nameLength: 80,
  textLength: 2000,
  messageLength: 300,
  teamSize: 50,
  botsPerBatch: 200,
  /** A coach's grant or fine, in dinars. */
  adjustment: 1_000_000,
  passwordMinLength: 6,
  staffPasswordMinLength: 8,
  passwordMaxLength: 200,
  bodyBytes: 1024 * 1024,
  socketFrameBytes: 4096,
  socketMessagesPerHeartbeat: 100,
  socketsPerAccount: 10,
  connectionsPerListener: 10_000,
} as const;
