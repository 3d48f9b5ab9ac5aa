import { workloadsOf } from './container-workloads';

const read = (name) =>
  workloadsOf(
    [
      {
        Names: [`/${name}`],
        Created: 0,
        State: 'running',
        Labels: { 'waypost.dev/mcp': ':80/mcp', 'waypost.dev/name': 'a' },
      },
    ],
    { owners: {}, visibility: 'private' },
  )[0];

it.each(['localhost', 'LocalHost', '127.0.0.1', '2130706433', '0x7f000001', 'db.corp.example'])(
  'lists no container named %s, which could be another host',
  (name) => {
    expect(read(name)).toMatchObject({ declaration: undefined, problems: [{ code: 'bad-mark' }] });
  },
);

it('reaches a container at its own name, and bounds the id of any other', () => {
  expect(read('billing_2').declaration.mcp.url).toBe('http://billing_2:80/mcp');
  expect(read('a'.repeat(4000)).id.length).toBeLessThan(201);
});
