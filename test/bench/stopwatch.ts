/**
 * How long `work` takes, in ms. The wall clock counts other programs' turns on the processor, and
 * CPU time counts the collector's parallel threads, so the lesser of the two is the fairer.
 */
export function time(work: () => void) {
  const cpuBefore = process.cpuUsage();
  const began = performance.now();
  work();
  const wall = performance.now() - began;
  const { user, system } = process.cpuUsage(cpuBefore);
  return Math.min(wall, (user + system) / 1000);
}
