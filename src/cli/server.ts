import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { replyFromBuild } from '../launch/assets.ts';
import type { GivenFiles } from '../launch/given.ts';
import type { Context } from './context.ts';

const LOOPBACK = '127.0.0.1';

export interface PageServer {
  port: number;
  /** Ends in a slash. */
  address: string;
  close(): void;
}

export function addressOf(port: number): string {
  return `http://${LOOPBACK}:${port}/`;
}

/** Serves the built page in `root`, and the files given. Port 0 takes any that is free. */
export async function startServer(
  root: string,
  wantedPort: number,
  given?: GivenFiles,
): Promise<PageServer> {
  const server = createServer(({ method, url = '/' }, response) => {
    if (method !== 'GET' && method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    const [urlPath] = url.split('?');
    void replyFromBuild({ root, given, path, readFile }, urlPath).then(
      ({ status, headers, body }) => {
        response.writeHead(status, headers).end(body);
      },
    );
  });
  await once(server.listen(wantedPort, LOOPBACK), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    port,
    address: addressOf(port),
    close: () => server.close().closeAllConnections(),
  };
}

export async function isTaken(port: number): Promise<boolean> {
  const server = createServer();
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    await once(server.close(), 'close');
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
  }
}

/** Prints the address, and waits to be stopped. */
export async function keepServing(
  address: string,
  context: Context,
  interrupt: AbortSignal,
): Promise<never> {
  context.print(address);
  if (!interrupt.aborted) await once(interrupt, 'abort');
  throw interrupt.reason;
}
