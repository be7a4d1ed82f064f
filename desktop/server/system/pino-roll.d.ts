declare module 'pino-roll' {
  import type { EventEmitter } from 'node:events';

  export default function roll(options: {
    file: string;
    size: string;
    limit: { count: number; removeOtherLogFiles: boolean };
    mkdir: boolean;
    sync: boolean;
    maxLength: number;
  }): Promise<EventEmitter & { write(line: string): void; destroy(): void }>;
}
