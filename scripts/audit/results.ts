// The built-in stages' audit results: a file each, so that two changes seldom meet.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadJudge } from '../../src/cli/play-script.ts';
import { AUDIT_VERSION, type Audit } from '../../src/solver/audit/audit.ts';
import { contentHash, rulesHash } from '../../src/solver/audit/fingerprint.ts';
import type { Stage } from '../../src/stages/stage.ts';

const judge = await loadJudge();

const FOLDER = fileURLToPath(new URL('../../test/fixtures/audits', import.meta.url));

export interface Result extends Audit {
  fingerprint: string;
}

export function fingerprintOf(stage: Stage): string {
  return `audit ${AUDIT_VERSION}, stage ${contentHash(stage)}, rules ${rulesHash(stage, judge)}`;
}

export function storedIds(): string[] {
  return readdirSync(FOLDER).map((name) => basename(name, '.json'));
}

/** Nothing if the result is missing or stale. */
export function currentResult(stage: Stage): Result | undefined {
  if (!existsSync(fileOf(stage.id))) return undefined;
  const result = JSON.parse(readFileSync(fileOf(stage.id), 'utf8')) as Result;
  return result.fingerprint === fingerprintOf(stage) ? result : undefined;
}

export function storeResult(stage: Stage, audit: Audit): void {
  const result: Result = { fingerprint: fingerprintOf(stage), ...audit };
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(fileOf(stage.id), `${JSON.stringify(result, null, 2)}\n`);
}

export function removeResult(id: string): void {
  rmSync(fileOf(id));
}

function fileOf(id: string): string {
  return join(FOLDER, `${id}.json`);
}
