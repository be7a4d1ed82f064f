import { readFileSync } from 'node:fs';

export const range = (length: number) => Array.from({ length }, (_, index) => index);

export function median(values: number[]) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

export async function millisecondsOf(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Linux only. */
export const peakMegabytes = (pid: number) =>
  Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1000;

/** Prints a figure beside its target. A miss fails the run. */
export function report(measure: string, figure: string, target: string, holds: boolean) {
  console.log(`${holds ? 'ok  ' : 'MISS'}  ${measure}: ${figure} (target: ${target})`);
  if (!holds) process.exitCode = 1;
}
