import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { breakingChanges } from './breaking-changes';
import { openApiDocument } from './openapi-document';

const folder = join(__dirname, '../../..');
const baselines = readdirSync(folder).filter((name) => /^openapi\.baseline.*\.json$/.test(name));
const present = JSON.parse(JSON.stringify(openApiDocument('https://example.com')));

describe('/openapi.json', () => {
  // After a release, `pnpm --filter @waypost/gateway openapi:baseline` adds its promises.
  it.each(baselines)('neither loses nor narrows anything that %s promised', (name) => {
    const baseline = JSON.parse(readFileSync(join(folder, name), 'utf8'));
    expect(breakingChanges(baseline, present)).toEqual([]);
  });

  function after(edit) {
    const edited = structuredClone(present);
    edit(edited.components.schemas, edited.paths);
    return breakingChanges(present, edited).join('\n');
  }

  it.each([
    ['a route goes', (_, paths) => delete paths['/api/v1/route'], 'POST /api/v1/route is gone'],
    [
      'a parameter goes',
      (_, paths) => paths['/api/v1/services'].get.parameters.shift(),
      'parameters.limit is gone',
    ],
    [
      'a route needs more',
      (_, paths) => (paths['/api/v1/route'].post['x-role'] = 'reader'),
      'needs a higher role',
    ],
    [
      'a status goes',
      (_, paths) => delete paths['/api/v1/sources'].post.responses[201],
      '201 is gone',
    ],
    [
      'an answer loses a member',
      ({ Candidate }) => delete Candidate.properties.why,
      'candidates[].why is gone',
    ],
    [
      'an answer promises less',
      ({ Status }) => Status.required.shift(),
      'services is no longer required',
    ],
    [
      'a type changes',
      ({ Status }) => (Status.properties.pending.type = 'string'),
      'pending changed its type',
    ],
    [
      'a request needs more',
      ({ RouteRequestInput }) => RouteRequestInput.required.push('per'),
      'per is now required',
    ],
    [
      'a bound tightens',
      ({ RouteRequestInput }) => (RouteRequestInput.properties.limit.maximum = 9),
      'stricter maximum',
    ],
    [
      'a rule is added',
      ({ RouteRequestInput }) => (RouteRequestInput.not = { required: ['per', 'exclude'] }),
      'stricter not',
    ],
    [
      'a choice of members goes',
      ({ ServiceDeclarationInput: service }) => (service.else = service.else.else),
      'stricter else',
    ],
    [
      'a document changes its type',
      (_, paths) => (paths['/llms.txt'].get.responses[200].content = { 'text/html': {} }),
      '200 lost text/plain',
    ],
    [
      'a value goes',
      ({ RouteRequestInput }) => RouteRequestInput.properties.per.enum.pop(),
      'lost the value capability',
    ],
    [
      'a form goes',
      ({ RequirementsInput }) => RequirementsInput.properties.tags.anyOf.pop(),
      'tags changed one of its forms',
    ],
  ])('is found narrowed when %s', (_title, edit, finding) => {
    expect(after(edit)).toContain(finding);
  });

  it('may grow', () => {
    const grow = ({ Status, RouteRequestInput }, paths) => {
      Status.properties.uptime = { type: 'number' };
      Status.required.push('uptime');
      RouteRequestInput.properties.locale = { type: 'string' };
      RouteRequestInput.properties.limit.maximum = 5000;
      paths['/api/v1/new'] = { get: {} };
    };
    expect(after(grow)).toBe('');
  });
});
