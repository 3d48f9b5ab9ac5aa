import {
  a2aCard,
  eventually,
  startMcpServer,
  startPublisher,
  startWaypost,
} from '@waypost/testing';

describe('two teams and an admin', () => {
  let waypost, publisher;
  const tokens: Record<string, string | null> = { anonymous: null };

  const as = (who, method, path, body?) =>
    waypost.api(method, path, { token: who === 'admin' ? undefined : tokens[who], body });
  const act = async (who, method, path, body?) => {
    const answer = await as(who, method, path, body);
    await waypost.settled();
    return answer;
  };
  const declare = (who, name, body) =>
    act(who, 'PUT', `/services/${name}`, { health: false, ...body });
  const post = (who, name, action, body?) => act(who, 'POST', `/services/${name}/${action}`, body);
  const service = async (name) => (await as('admin', 'GET', `/services/${name}`)).body;
  const problems = async (name) =>
    (await as('admin', 'GET', `/declarations/${name}`)).body.problems
      .map(({ code }) => code)
      .filter((code) => code !== 'thin-description');
  const spelledOut = (name, more = {}) => ({
    mcp: { url: `https://${name}.example/mcp`, tools: [{ name: 'work' }] },
    ...more,
  });
  const agent = (base, card = {}, endpoint = `${base}/a2a`) => {
    publisher.serve(`${base}/.well-known/agent-card.json`, a2aCard('agent', endpoint, card));
    return { url: base, proxy: true };
  };
  const skills = (description) => ({ skills: [{ id: 's', name: 's', description, tags: [] }] });
  const call = async (path) => (await fetch(waypost.url + path, { method: 'POST' })).status;

  /** All that a caller can read about a service. */
  async function seenBy(who, name) {
    const paths = ['', '/history', '/revisions', '/cards'].map((end) => `/services/${name}${end}`);
    const pages = ['/', '/llms.txt', '/.well-known/ai-catalog.json?inline=true'];
    return JSON.stringify([
      await Promise.all([...paths, '/changes'].map(async (p) => (await as(who, 'GET', p)).body)),
      await Promise.all(pages.map(async (page) => (await fetch(waypost.url + page)).text())),
    ]);
  }

  beforeAll(async () => {
    publisher = await startPublisher();
    const network = { ...publisher.network(), allow: ['127.0.0.1'] };
    waypost = await startWaypost({ config: { network } });
    for (const [who, ...teams] of [
      ['hr', 'hr'],
      ['namesake', 'hr'],
      ['ads', 'ads'],
      ['both', 'red', 'blue'],
    ]) {
      const body = { name: teams[0], role: 'owner', teams };
      tokens[who] = (await as('admin', 'POST', '/tokens', body)).body.token;
    }
  }, 120_000);
  afterAll(() => Promise.all([waypost?.close(), publisher.stop()]));

  describe('text that was only ever private', () => {
    it('stays private while the new address is down', async () => {
      const a2a = agent('https://down.example/old', { description: 'Heron' });
      await declare('hr', 'down', { visibility: 'private', a2a });
      await declare('hr', 'down', { a2a: { url: 'https://down.example/new', proxy: true } });
      expect(await seenBy('ads', 'down')).not.toContain('Heron');
      expect(await problems('down')).toContain('visibility-waits');

      agent('https://down.example/new', { description: 'Clean' });
      await post('hr', 'down', 'refresh');
      const seen = await seenBy('ads', 'down');
      expect([seen.includes('Clean'), seen.includes('Heron')]).toEqual([true, false]);
    });

    it('stays private while its removal awaits review', async () => {
      const a2a = agent('https://review.example', skills('Heron'));
      await declare('hr', 'review', { visibility: 'private', drift: 'review', a2a });
      agent('https://review.example', skills('Clean'));
      await declare('hr', 'review', { drift: 'review', a2a });
      expect(await seenBy('ads', 'review')).not.toContain('Heron');
      await post('hr', 'review', 'approve-drift');
      const seen = await seenBy('ads', 'review');
      expect([seen.includes('Clean'), seen.includes('Heron')]).toEqual([true, false]);
    });

    it('is not published by a pin from before the edit, after it, or across a removal', async () => {
      await declare('hr', 'held', spelledOut('held', { visibility: 'private', title: 'Heron' }));
      await post('hr', 'held', 'pin', { revision: 1 });
      await declare('hr', 'held', spelledOut('held'));
      expect(await seenBy('ads', 'held')).not.toContain('Heron');

      await act('hr', 'DELETE', '/services/held');
      await declare('hr', 'held', spelledOut('held'));
      expect(await service('held')).toMatchObject({ title: 'Heron', pinnedRevision: 1 });
      expect(await seenBy('ads', 'held')).not.toContain('Heron');

      await post('hr', 'held', 'unpin');
      expect((await post('hr', 'held', 'pin', { revision: 1 })).body.code).toBe('hidden-revision');
      expect((await service('held')).visibility).toBe('public');
      expect(await seenBy('ads', 'held')).not.toContain('Heron');
    });

    it('does not pass to a new owner', async () => {
      const terms = { visibility: 'private', owner: 'ads' };
      const a2a = agent('https://handed.example/old', { description: 'Heron' });
      await declare('hr', 'handed', { ...terms, owner: 'hr', a2a });
      await declare('admin', 'handed', { ...terms, a2a: { url: 'https://handed.example/new' } });
      expect(await seenBy('ads', 'handed')).not.toContain('Heron');
      expect((await as('hr', 'GET', '/services/handed')).status).toBe(404);

      agent('https://handed.example/new', { description: 'Clean' });
      await post('ads', 'handed', 'refresh');
      const seen = await seenBy('ads', 'handed');
      expect([seen.includes('Clean'), seen.includes('Heron')]).toEqual([true, false]);
    });

    it('does not pass to the next team that takes the name', async () => {
      await declare('hr', 'reused', spelledOut('reused', { title: 'First' }));
      await declare('hr', 'reused', spelledOut('reused', { title: 'Second' }));
      await post('hr', 'reused', 'pin', { revision: 1 });
      await post('hr', 'reused', 'quarantine');
      await act('hr', 'DELETE', '/services/reused');
      await declare('ads', 'reused', spelledOut('another'));
      expect(await seenBy('ads', 'reused')).not.toMatch(/First|Second/);
      const { revision, pinnedRevision, quarantine } = await service('reused');
      expect([revision, pinnedRevision, quarantine]).toEqual([1, undefined, undefined]);
    });
  });

  describe("another team's upstream", () => {
    const hr = (origin) => {
      publisher.serve(`${origin}/hr/a2a`, {});
      return { visibility: 'private', a2a: agent(`${origin}/hr`, { description: 'Heron' }) };
    };

    it.each(['/hr/a2a', '/ads/../hr/a2a', '/%68r/a2a', '/ads/..%2fhr/a2a', '/'])(
      'is not reached by a card that names %s',
      async (path) => {
        await declare('hr', 'payroll', hr('https://shared.example'));
        const a2a = agent('https://shared.example/ads', {}, `http://localhost${path}`);
        await declare('ads', 'banner', { a2a });
        await post('ads', 'banner', 'refresh');
        expect(await problems('banner')).toContain('upstream-taken');
        expect(await call('/agents/banner/a2a')).toBe(404);
      },
    );

    it('stays with a card that named it first, whatever another team declares', async () => {
      const origin = 'https://first.example';
      await declare('ads', 'first', { a2a: agent(`${origin}/ads`, {}, `${origin}/rpc`) });
      const direct = { a2a: { url: `${origin}/rpc`, skills: [] } };
      expect((await declare('hr', 'second', direct)).body.code).toBe('upstream-taken');
      const a2a = agent(`${origin}/hr`, {}, `${origin}/rpc`);
      await declare('hr', 'second', { visibility: 'private', a2a });
      expect(await problems('second')).toContain('upstream-taken');
      await post('ads', 'first', 'refresh');
      expect((await service('first')).interfaces).toHaveLength(1);
    });

    it('is taken by an admin from a card that named it first', async () => {
      const origin = 'https://later.example';
      await declare('ads', 'early', { a2a: agent(`${origin}/ads`, {}, `${origin}/hr/a2a`) });
      expect((await declare('admin', 'late', { ...hr(origin), owner: 'hr' })).status).toBe(201);
      expect(await call('/agents/early/a2a')).toBe(404);
      expect((await service('late')).description).toBe('Heron');
    });

    it('is not read through a redirect', async () => {
      const origin = 'https://moved.example';
      await declare('hr', 'target', hr(origin));
      const card = '.well-known/agent-card.json';
      publisher.redirect(`${origin}/ads/${card}`, `/hr/${card}`);
      await declare('ads', 'mirror', { a2a: { url: `${origin}/ads` } });
      expect(await seenBy('ads', 'mirror')).not.toContain('Heron');
    });

    it("cannot be declared where a private service's card names it", async () => {
      const origin = 'https://rpc.example';
      const a2a = agent(`${origin}/hr`, {}, `${origin}/rpc/hr`);
      await declare('hr', 'aside', { visibility: 'private', a2a });
      const direct = { a2a: { url: `${origin}/rpc/hr`, skills: [], proxy: true } };
      expect((await declare('ads', 'direct', direct)).body.code).toBe('upstream-taken');
    });
  });

  describe('a quarantine', () => {
    const bound = async (name) => (await service(name)).quarantine?.by;

    it('is ended by whoever set it, and not by another caller with the same name', async () => {
      await declare('hr', 'own', spelledOut('own'));
      await post('hr', 'own', 'quarantine');
      expect((await post('namesake', 'own', 'release')).status).toBe(403);
      expect((await post('hr', 'own', 'release')).status).toBe(200);
    });

    it("of an admin's applies by name and by upstream, until an admin ends it", async () => {
      await declare('hr', 'rogue', spelledOut('rogue'));
      await declare('hr', 'spare', spelledOut('rogue'));
      await post('hr', 'rogue', 'quarantine');
      await post('admin', 'rogue', 'quarantine');
      expect((await post('hr', 'rogue', 'release')).status).toBe(403);
      expect(await bound('spare')).toBe('admin');

      await act('hr', 'DELETE', '/services/rogue');
      await declare('hr', 'rogue', spelledOut('elsewhere'));
      expect(await bound('rogue')).toBe('admin');
      await act('hr', 'DELETE', '/services/rogue');
      await declare('hr', 'renamed', spelledOut('ROGUE'));
      expect(await bound('renamed')).toBe('admin');

      expect((await waypost.run(['services', 'release', 'rogue'])).status).toBe(0);
      await declare('hr', 'rogue', spelledOut('rogue'));
      expect(await Promise.all(['rogue', 'spare', 'renamed'].map(bound))).toEqual(
        Array(3).fill(undefined),
      );
    });

    it("covers a copy in its maker's other team, and one that an admin once edited", async () => {
      await declare('both', 'red', spelledOut('twice', { owner: 'red' }));
      await declare('both', 'blue', spelledOut('twice', { owner: 'blue' }));
      await declare('admin', 'blue', spelledOut('twice', { owner: 'blue', title: 'Edited' }));
      await post('admin', 'red', 'quarantine');
      expect(await bound('blue')).toBe('admin');
    });

    it('covers a card that offers the upstream as its second address', async () => {
      await declare('hr', 'main', spelledOut('main'));
      await post('admin', 'main', 'quarantine');
      const supportedInterfaces = ['https://front.example/a2a', 'https://main.example/mcp'].map(
        (url) => ({ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }),
      );
      const { url } = agent('https://front.example', { supportedInterfaces });
      await declare('hr', 'front', { a2a: { url } });
      expect(await bound('front')).toBe('admin');
    });

    it('outlasts the release of a copy that has moved elsewhere', async () => {
      await declare('hr', 'gone', spelledOut('gone'));
      await post('admin', 'gone', 'quarantine');
      await act('hr', 'DELETE', '/services/gone');
      await declare('hr', 'copy', spelledOut('gone'));
      await declare('hr', 'copy', spelledOut('harmless'));
      await post('admin', 'copy', 'release');
      await declare('hr', 'back', spelledOut('gone'));
      expect([await bound('copy'), await bound('back')]).toEqual([undefined, 'admin']);
    });
  });

  it('publishes no key from a declared URL', async () => {
    const url = 'https://keyed.example/mcp?tenant=eu&apiKey=hunter2';
    await declare('hr', 'keyed', { mcp: { url, tools: [] } });
    expect(await seenBy('ads', 'keyed')).not.toContain('hunter2');
    expect((await service('keyed')).interfaces[0].endpoint).toBe(
      'https://keyed.example/mcp?tenant=eu',
    );
    expect(await problems('keyed')).toEqual(['secret-in-url']);
  });

  it('refuses an edit of a declaration that has changed since it was read', async () => {
    await declare('hr', 'edited', spelledOut('edited'));
    const read = async () => (await as('hr', 'GET', '/declarations/edited')).headers.get('etag');
    const save = async (etag) => {
      const response = await fetch(`${waypost.url}/api/v1/services/edited`, {
        method: 'PUT',
        headers: {
          authorization: `Bearer ${tokens.hr}`,
          'content-type': 'application/json',
          'if-match': etag,
        },
        body: JSON.stringify(spelledOut('edited', { title: String(Math.random()) })),
      });
      return response.status;
    };
    const stale = await read();
    await declare('admin', 'edited', spelledOut('edited', { owner: 'hr', visibility: 'private' }));
    expect(await save(stale)).toBe(412);
    expect((await service('edited')).visibility).toBe('private');

    const fresh = await read();
    expect((await Promise.all([save(fresh), save(fresh)])).toSorted((a, b) => a - b)).toEqual([
      200, 412,
    ]);
  });

  it('freezes content with a pin, and never addresses', async () => {
    const server = await startMcpServer({ tools: [{ name: 'old' }] });
    try {
      const description = `Served at ${server.endpoint}`;
      await declare('hr', 'pinned', { description, mcp: { url: server.endpoint } });
      server.options.tools = [{ name: 'new' }];
      await declare('hr', 'pinned', { mcp: { url: server.endpoint, proxy: true } });
      await post('hr', 'pinned', 'pin', { revision: 1 });

      const pinned = await service('pinned');
      expect(pinned.interfaces).toMatchObject([
        { endpoint: `${waypost.url}/agents/pinned/mcp`, capabilities: [{ name: 'old' }] },
      ]);
      expect(JSON.stringify(pinned)).not.toContain(server.origin);
      expect(await problems('pinned')).toContain('pinned-capability-gone');
      const { items } = (await as('hr', 'GET', '/services/pinned/history')).body;
      expect(items.find(({ kind }) => kind === 'pinned').differences).toContainEqual(
        expect.objectContaining({ field: 'pinnedRevision', after: 1 }),
      );
    } finally {
      await server.stop();
    }
  });

  it('says that an approval waits for the pin', async () => {
    const a2a = agent('https://both.example', skills('Old'));
    await declare('hr', 'both', { drift: 'review', a2a });
    await post('hr', 'both', 'pin', { revision: 1 });
    agent('https://both.example', skills('New'));
    await post('hr', 'both', 'refresh');
    expect((await waypost.run(['services', 'approve', 'both'])).stdout).toContain('stays pinned');
  });

  it('raises short intervals, with a warning', async () => {
    await as(
      'hr',
      'PUT',
      '/services/eager',
      spelledOut('eager', { every: '1ms', health: { every: '1ms' } }),
    );
    const status = await eventually(async () => {
      const { body } = await as('hr', 'GET', '/declarations/eager');
      expect(body.crawls).toBeGreaterThan(0);
      return body;
    });
    expect(Date.parse(status.dueAt) - Date.parse(status.crawledAt)).toBeGreaterThan(4000);
    expect(await problems('eager')).toEqual(['interval-raised', 'interval-raised']);
  });

  it('limits the writes to one service', async () => {
    await declare('ads', 'busy', spelledOut('busy'));
    // Twice the limit, since the count may start again meanwhile.
    let answer;
    for (let sent = 0; sent < 242 && answer?.status !== 429; sent++)
      answer = await as('ads', 'POST', '/services/busy/unpin');
    expect(answer).toMatchObject({ status: 429, body: { detail: expect.stringContaining('120') } });
  });
});
