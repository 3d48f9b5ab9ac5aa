import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithCluster, eventually, startPublisher, startWaypost } from '@waypost/testing';
import { extract } from 'tar';
import { answersOf } from './answers';

// Each folder holds what one release wrote. Never rewrite one: later releases must open it as it is.
const releases = readdirSync(__dirname).filter((name) => /^\d/.test(name));

describe.each(releases)('what release %s stored', (release) => {
  const file = (name) => join(__dirname, release, name);
  const { token, answers } = JSON.parse(readFileSync(file('expected.json'), 'utf8'));
  let waypost, publisher;

  /** With no crawler, nothing changes the data while it is read. */
  async function start(mode, paths) {
    waypost = await startWaypost({ mode, processes: [] });
    rmSync(waypost.dataDir, { recursive: true, force: true });
    await extract({ file: file('embedded.tar.br'), cwd: waypost.folder, brotli: true }, paths);
    await (await waypost.define('gateway')).start();
  }

  afterEach(() => Promise.all([waypost?.close(), publisher?.stop()]));

  it('opens whole as a data folder, with its tokens and secrets', async () => {
    await start('embedded', []);
    expect(await answersOf(waypost)).toMatchObject(answers);
    expect((await waypost.api('GET', '/services/payroll', { token })).status).toBe(200);

    for (const { service } of answers.services) {
      const query = new URLSearchParams({ identifier: service.identifier });
      const { items } = (await waypost.api('GET', `/services?${query}`)).body;
      expect(items.map(({ id }) => id)).toContain(service.id);
    }

    publisher = await startPublisher();
    const { id } = answers.sources.find(({ headers }) => headers);
    await waypost.api('POST', `/sources/${id}/refresh`);
    await waypost.process('gateway').stop();
    await waypost.writeConfig({ network: publisher.network() });
    await (await waypost.define('gateway,crawler')).start();
    await eventually(() => publisher.requests.some(({ headers }) => headers['x-key'] === 'sesame'));
  }, 120_000);

  describeWithCluster('as a backup', () => {
    it('is restored whole', async () => {
      await start('cluster', ['waypost.yaml']);
      expect(await waypost.run(['restore', file('backup.gz')])).toMatchObject({ status: 0 });
      await eventually(async () => expect(await answersOf(waypost)).toMatchObject(answers));
      expect((await waypost.api('GET', '/services/payroll', { token })).status).toBe(200);
    }, 120_000);
  });
});
