import { marksIn, readMarks } from '@waypost/catalog';
import type { GrowthCase } from '../growth-case';

export const cases: GrowthCase[] = [
  {
    input: 'Marks of one workload, its ports, and the length of its texts',
    controlledBy: 'team',
    usual: 2000,
    prepare(size) {
      const numbers = Array.from({ length: size }, (_, index) => index + 1);
      const annotations = {
        ...Object.fromEntries(numbers.map((number) => [`waypost.dev/unknown-${number}`, 'a'])),
        'waypost.dev/mcp': `:${size}/mcp`,
        'waypost.dev/a2a': '/a'.repeat(size),
        'waypost.dev/description': 'a  '.repeat(size),
      };
      const host = {
        name: 'a.b.svc',
        ports: numbers.map((number) => ({ number })),
        hasOtherPorts: false,
      };
      const deployed = { id: 'b/a', name: 'a', group: 'b', host };
      return {
        run: () =>
          readMarks(
            { ...deployed, marks: marksIn(annotations) },
            { owners: {}, visibility: 'private' },
          ),
      };
    },
  },
];
