import { createOwner, password, signIn } from '../support/class';
import { hostProcess } from '../support/host-process';
import { median, millisecondsOf, range, report } from './measures';

export async function classSignsIn() {
  const host = await hostProcess();
  try {
    const usernames = range(40).map((index) => `player${index}`);
    const owner = await createOwner(host);
    await owner.api('POST /v1/multiple_users', { body: usernames.map((username) => ({ username, password })) });
    const times = [];
    for (let left = 5; left > 0; left--) {
      times.push(await millisecondsOf(() => Promise.all(usernames.map((name) => signIn(host.playerUrl, name)))));
    }
    report('40 players signing in at once', `${median(times).toFixed(0)} ms`, 'under 1 s', median(times) < 1000);
  } finally {
    await host.dispose();
  }
}
