import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { replyFromBuild } from '../launch/assets.ts';

const LOOPBACK = '127.0.0.1';

export interface PageServer {
  port: number;
  /** Ends in a slash. */
  address: string;
  close(): void;
}

/** Serves the built page in `root`. Port 0 takes any that is free. */
export async function startServer(root: string, wantedPort: number): Promise<PageServer> {
  const server = createServer(({ method, url = '/' }, response) => {
    if (method !== 'GET' && method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    const [urlPath] = url.split('?');
    void replyFromBuild({ root, path, readFile }, urlPath).then(({ status, headers, body }) => {
      response.writeHead(status, headers).end(body);
    });
  });
  await once(server.listen(wantedPort, LOOPBACK), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    port,
    address: `http://${LOOPBACK}:${port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
