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

/** Backups that may be the only copy of something: taken just before what they name, or the last of a store that was `lost`. */
export const safetyReasons = ['upgrade', 'restore', 'import', 'lost'] as const;
export const backupReasons = ['automatic', 'manual', ...safetyReasons] as const;
export type BackupReason = (typeof backupReasons)[number];

export const backupEveryMinutes = 10;

/** How long a safety backup is kept, and a game's copy after some of its play was erased. */
export const keptCopyDays = 30;

export const backupFailures = ['disk', 'damaged', 'other'] as const;
export type BackupFailure = (typeof backupFailures)[number];
