const megabyte = 1024 * 1024;

/** Both kinds are a store of their own, gzipped. `applicationId` tells them apart in SQLite's header. */
export const savedFiles = {
  backup: {
    extension: '.trimestre-backup',
    applicationId: 0x54524942,
    packedBytes: 2000 * megabyte,
    unpackedBytes: 4000 * megabyte,
  },
  game: {
    extension: '.trimestre-game',
    applicationId: 0x54524947,
    packedBytes: 200 * megabyte,
    unpackedBytes: 800 * megabyte,
  },
} as const;

export type SavedFileKind = keyof typeof savedFiles;

/** The last three are taken just before what they name. */
export const backupReasons = ['automatic', 'manual', 'upgrade', 'restore', 'import'] as const;
export type BackupReason = (typeof backupReasons)[number];

export const backupEveryMinutes = 10;

/** How long a game's copy is kept after some of its play was erased. */
export const keptCopyDays = 30;
