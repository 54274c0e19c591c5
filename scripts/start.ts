// `npm start`: the command, run from source. Only a window or a server needs a build.
import { processContext } from '../src/cli/context.ts';
import { main } from '../src/cli/main.ts';
import { build, isBuilt } from './builder.ts';

// npm moves to the package's folder, but paths were typed from wherever the user is.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

// npm passes a signal to the shell between it and this process, and some shells die without passing
// it on. The change of parent is then the only sign.
const parent = process.ppid;
setInterval(() => {
  if (process.ppid !== parent) process.kill(process.pid, 'SIGTERM');
}, 250).unref();

const context = processContext();
process.exitCode = await main(process.argv.slice(2), {
  ...context,
  prepareBuild() {
    if (isBuilt()) return;
    context.warn('building');
    build();
  },
});
