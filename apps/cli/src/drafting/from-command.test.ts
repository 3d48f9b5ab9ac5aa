import { packageOf } from './from-command';

it.each([
  ['npx -y @scope/files@1.2.0 /home/me', 'npm', '@scope/files', '1.2.0'],
  ['npx files@latest', 'npm', 'files', undefined],
  ['uvx --python 3.12 mcp-git==0.6', 'pypi', 'mcp-git', '0.6'],
  ['docker run -i --rm -e TOKEN=secret example/server:1', 'oci', 'example/server:1', undefined],
  ['/usr/bin/node server.js', 'local', 'node', undefined],
])('finds the package in "%s"', (command, ...expected) => {
  const { registryType, identifier, version } = packageOf(command.split(' '));
  expect([registryType, identifier, version]).toEqual(expected);
});
