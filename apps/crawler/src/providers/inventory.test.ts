import { Inventory, MOST_TEAM_WORKLOADS } from './inventory';

const workload = (id) => ({ id, owner: id.split('/')[0], problems: [] });

it('notes only what a new list changes, within its scope', () => {
  const inventory = new Inventory();
  inventory.replace('', ['hr/a', 'hr/b', 'hr-old/c'].map(workload));
  inventory.changed.clear();
  inventory.replace('hr/', ['hr/a', 'hr/d'].map(workload));
  expect([[...inventory.changed], [...inventory.missing.keys()]]).toEqual([['hr/d'], ['hr/b']]);
});

it("limits one team's workloads, and no other's", () => {
  const inventory = new Inventory();
  const many = Array.from({ length: MOST_TEAM_WORKLOADS + 1 }, (_, index) =>
    workload(`ads/${index}`),
  );
  inventory.replace('', [...many, workload('hr/a')]);
  expect([inventory.get(many.at(-1).id), inventory.get('hr/a')]).toEqual([
    undefined,
    workload('hr/a'),
  ]);
});
