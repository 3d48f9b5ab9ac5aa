import { requirementsSchema } from '@waypost/model';
import { paramsFrom, requirementsFrom } from './requirement-params';

describe('requirements in a URL', () => {
  it('come back as they went in', () => {
    const requirements = requirementsSchema.parse({
      protocol: ['a2a', 'mcp'],
      streaming: true,
      hosted: false,
      trust: 'signed',
      canPresent: 'oauth2',
      metadata: { region: 'eu', seats: 5, audited: true, code: '007', rule: 'a=b' },
    });
    expect(requirementsFrom(new URLSearchParams(paramsFrom(requirements)))).toEqual(requirements);
  });

  it('ask for nothing when they are empty, or are not requirements', () => {
    expect(requirementsFrom(new URLSearchParams('need=x&tags=,+,&protocol='))).toEqual({});
  });
});
