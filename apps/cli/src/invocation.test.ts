import { execFileSync } from 'node:child_process';
import { quote, startedAs } from './invocation';

const checkout = { npm_package_name: 'waypost' };

it.each([
  [{ ...checkout, npm_lifecycle_event: 'start' }, '/src/dist/waypost.js', 'npm run waypost --'],
  [{ ...checkout, npm_lifecycle_event: 'waypost' }, '/src/dist/waypost.js', 'npm run waypost --'],
  [{ npm_command: 'exec' }, '/src/node_modules/.bin/waypost', 'npx waypost'],
  [{ PATH: '/bin:/usr/local/bin' }, '/usr/local/bin/waypost', 'waypost'],
  [{ PATH: '/bin' }, '/src/node_modules/.bin/waypost', './node_modules/.bin/waypost'],
  [
    { npm_package_name: 'mine', npm_lifecycle_event: 'start' },
    '/src/dist/waypost.js',
    'node ./dist/waypost.js',
  ],
  [{}, '/my apps/waypost.js', 'node "/my apps/waypost.js"'],
])('hints in the form in which it was started: %j %s', (env, script, form) => {
  expect(startedAs({ env, script, cwd: '/src' })).toBe(form);
});

it.each(['plain', 'two words', `it's "$HOME"`, 'a;b|c `d` \\e', '*', ''])(
  'quotes %j so that a shell leaves it as it is',
  (word) => {
    expect(execFileSync('sh', ['-c', `printf '[%s]' ${quote(word)}`]).toString()).toBe(`[${word}]`);
  },
);
