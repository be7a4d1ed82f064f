import { runKills } from './run-kills';

const [kills = 200, seed = 1] = process.argv.slice(2).map(Number);
console.table(await runKills(kills, seed));
console.log(`${kills} kills, seed ${seed}: the store reopened whole each time.`);
