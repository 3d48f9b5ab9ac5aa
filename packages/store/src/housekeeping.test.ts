import { ADMIN, configuredStore, describeOnBothDatabases, SETTINGS } from './testing';

const PAGE = { limit: 10 };

describeOnBothDatabases('pruning', (open) => {
  let store;
  const prune = (retention) => store.housekeeping.prune({ ...SETTINGS.retention, ...retention });

  beforeAll(async () => {
    store = await configuredStore(await open());
  });

  it('keeps only the newest decisions, however young the rest are', async () => {
    const made = ['old', 'new', 'newest'].map((id, place) => ({
      at: new Date(Date.now() + place * 1000),
      caller: ADMIN,
      request: {},
      decision: { id },
    }));
    await store.decisions.add(made);
    await prune({ maxDecisions: 2 });
    expect((await store.decisions.list(ADMIN, PAGE, 60_000)).items).toMatchObject([
      { id: 'newest' },
      { id: 'new' },
    ]);
  });

  it('keeps usage for its retention, and counts a batch that is sent again once', async () => {
    const sum = (capability, daysAgo) => ({
      serviceId: 'billing',
      hour: Date.now() - daysAgo * 86_400_000,
      caller: ADMIN,
      capability,
      calls: 1,
      errors: 0,
      failures: 0,
      cancelled: 0,
      refused: 0,
      durations: [1],
    });
    const batch = { writer: 'gateway', number: 1, sums: [sum('old', 3), sum('new', 1)] };
    await store.usage.add(batch);
    await store.usage.add(batch);
    await prune({ usage: '2d' });
    const { items } = await store.usage.ofService(ADMIN, 'billing', { ...PAGE, sinceMs: 1e10 });
    expect(items).toMatchObject([{ capability: 'new', calls: 1 }]);
  });

  it('forgets tokens that expired long ago', async () => {
    for (const expiresIn of ['1ms', '1d'])
      await store.tokens.create(
        ADMIN,
        { name: expiresIn, role: 'reader', teams: [], expiresIn },
        expiresIn,
      );
    await prune({});
    expect((await store.tokens.list(PAGE)).total).toBe(2);
    await prune({ changes: '1ms' });
    expect((await store.tokens.list(PAGE)).items).toMatchObject([{ name: '1d' }]);
  });

  it('takes the largest settings that the schema allows', async () => {
    const [count, age] = [Number.MAX_SAFE_INTEGER, '999999d'];
    await expect(
      prune({
        changes: age,
        maxChanges: count,
        revisions: count,
        decisions: age,
        maxDecisions: count,
      }),
    ).resolves.toBeUndefined();
  });
});
