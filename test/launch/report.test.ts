import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { READ_REPORT, reportToHost } from '../../src/launch/report.ts';

test('a host reads the latest report, except that the first failure stands', () => {
  expect(runInThisContext(READ_REPORT)).toBeNull();
  reportToHost({ status: 'drawn' });
  expect(runInThisContext(READ_REPORT)).toEqual({ status: 'drawn' });
  reportToHost({ status: 'failed', cause: 'first' });
  reportToHost({ status: 'failed', cause: 'second' });
  reportToHost({ status: 'drawn' });
  expect(runInThisContext(READ_REPORT)).toEqual({ status: 'failed', cause: 'first' });
});
