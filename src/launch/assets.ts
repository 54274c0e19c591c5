import type { PlatformPath } from 'node:path';
import type { GivenFiles } from './given.ts';
import { CONTENT_SECURITY_POLICY } from './policy.ts';

const MIME_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
  ['.wasm', 'application/wasm'],
]);

/** The built page's folder, and the parts of Node that read it. */
export interface Build {
  root: string;
  given?: GivenFiles;
  path: PlatformPath;
  readFile: (file: string) => Promise<Uint8Array<ArrayBuffer>>;
}

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer> | string;
}

/** The answer to a request for `urlPath`, which is still percent-encoded and has no query. */
export async function replyFromBuild(build: Build, urlPath: string): Promise<Reply> {
  const given = build.given?.get(urlPath);
  const file = given ?? locate(build, urlPath);
  const body = file === null ? null : await build.readFile(file).catch(() => null);
  if (file === null || body === null) return reply(404, 'text/plain', 'Not found');
  // A player's file is only ever data, whatever it is called.
  const type = given === undefined ? MIME_TYPES.get(build.path.extname(file)) : undefined;
  return reply(200, type ?? 'application/octet-stream', body);
}

/** Decodes, joins, and only then checks, so that no spelling of `..` gets out of the build. */
function locate({ root, path }: Build, urlPath: string): string | null {
  try {
    const name = urlPath === '/' ? 'index.html' : decodeURIComponent(urlPath);
    const file = path.join(root, name);
    return file.startsWith(path.join(root, path.sep)) ? file : null;
  } catch {
    return null;
  }
}

function reply(status: number, type: string, body: Reply['body']): Reply {
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
    'Cache-Control': 'no-cache',
  };
  return { status, headers, body };
}
