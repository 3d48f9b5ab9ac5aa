import { SlowJobs } from './slow-jobs';

function hanging() {
  let end;
  return { job: new Promise<void>((resolve) => (end = resolve)), end };
}

it('frees the worker of a slow job, and holds back only a team with many of them', async () => {
  const slow = new SlowJobs({ afterMs: 1, perTeam: 2, inAll: 10 });
  const { job, end } = hanging();
  for (const team of ['hr', 'hr', 'sales']) await slow.watch(team, job);
  await slow.watch('sales', Promise.resolve());
  expect(slow.busyTeams).toEqual(['hr']);
  end();
  await slow.ended();
  expect(slow.busyTeams).toEqual([]);
});

it('keeps the worker once too many go on without one', async () => {
  const slow = new SlowJobs({ afterMs: 1, perTeam: 2, inAll: 1 });
  const { job, end } = hanging();
  await slow.watch('hr', job);
  let isFree = false;
  const watched = slow.watch('hr', job).then(() => (isFree = true));
  while (slow.busyTeams.length === 0) await new Promise(setImmediate);
  expect(isFree).toBe(false);
  end();
  await watched;
});
