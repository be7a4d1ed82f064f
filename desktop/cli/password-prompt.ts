import { createInterface } from 'node:readline';
import { t, UsageError } from './wording';

/** The first line of standard input. A terminal is asked twice, and shows nothing of what is typed. */
export async function readPassword(): Promise<string> {
  const terminal = Boolean(process.stdin.isTTY);
  // With no output, readline edits the line without echoing it.
  const input = createInterface({ input: process.stdin, terminal, historySize: 0 });
  const lines = input[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string> => {
    if (terminal) process.stderr.write(`${prompt} `);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (line.done) throw new UsageError(t('admin.noPassword'));
    return line.value;
  };
  try {
    const password = await ask(t('admin.password'));
    if (terminal && password !== (await ask(t('admin.again')))) throw new UsageError(t('admin.mismatch'));
    // PowerShell and Notepad start their text with a byte order mark.
    return password.replace(/^\uFEFF/, '');
  } finally {
    input.close();
  }
}
