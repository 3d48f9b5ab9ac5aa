import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { hasKubernetes } from './servers/kubernetes';
import { hasPgBouncer } from './servers/pgbouncer';
import { hasPostgres } from './servers/postgres';
import { findProgram } from './servers/programs';
import { hasRedis } from './servers/redis';
import type { Mode } from './waypost/waypost';

export type Describe = (title: string, suite: () => void) => void;

declare const describe: Describe & { skip: Describe };
declare const it: (title: string, test: () => void) => void;

/**
 * `describe`, for a suite that needs a program or a model. Without it the suite is skipped and
 * says so; with `WAYPOST_TEST_ALL=1` it fails instead.
 */
export function describeNeeding(what: string, present: boolean): Describe {
  if (present) return describe;
  if (process.env.WAYPOST_TEST_ALL !== '1') return skipping(`it needs ${what}`);
  return (title) =>
    describe(title, () => {
      it(`has ${what}`, () => {
        throw new Error(`WAYPOST_TEST_ALL is set, but this suite needs ${what}`);
      });
    });
}

export const describeWithPostgres: Describe = (title, suite) =>
  describeNeeding('PostgreSQL', hasPostgres())(title, suite);

export const describeWithPgBouncer: Describe = (title, suite) =>
  describeNeeding('PostgreSQL and PgBouncer', hasPostgres() && hasPgBouncer())(title, suite);

export const describeWithRedis: Describe = (title, suite) =>
  describeNeeding('Redis', hasRedis())(title, suite);

export const describeWithCluster: Describe = (title, suite) =>
  describeNeeding('PostgreSQL and Redis', hasPostgres() && hasRedis())(title, suite);

/** Debian has none of these programs, so their absence never fails. */
export const describeWithKubernetes: Describe = (title, suite) =>
  (hasKubernetes() && findProgram('helm')
    ? describe
    : skipping('it needs kube-apiserver, etcd and helm'))(title, suite);

/** Runs a suite once for each way to run Waypost. */
export function describeInBothModes(title: string, suite: (mode: Mode) => void): void {
  describe(`${title}, embedded`, () => {
    suite('embedded');
  });
  describeWithCluster(`${title}, as a cluster`, () => suite('cluster'));
}

/** A path in the folder of other people's data that `WAYPOST_TEST_DATA` names, if it is there. */
export function testDataPath(...parts: string[]): string | undefined {
  const folder = process.env.WAYPOST_TEST_DATA;
  const path = folder && resolve(folder, ...parts);
  return path && existsSync(path) ? path : undefined;
}

/** The suite gets the path of `part`. The data is not ours to ship, so its absence never fails. */
export function describeWithTestData(
  title: string,
  part: string,
  suite: (path: string) => void,
): void {
  const path = testDataPath(part);
  if (path) describe(title, () => suite(path));
  else skipping(`it needs ${part} in the folder that WAYPOST_TEST_DATA names`)(title, () => {});
}

/** The suite's body is not run, since even listing its tests may need what is missing. */
function skipping(reason: string): Describe {
  return (title) => {
    process.stderr.write(`Skipped "${title}": ${reason}\n`);
    describe.skip(title, () => it(reason, () => {}));
  };
}
