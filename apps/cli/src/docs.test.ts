import { generateKeyPairSync } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadConfig, loadTeamFile, readYamlFile } from '@waypost/runtime';
import { useTempFolders } from '@waypost/testing';
import type { Command } from 'commander';
import { parse } from 'yaml';
import { expectationsSchema } from './gitops/expectations';
import { createProgram } from './program';

const ROOT = join(__dirname, '../../..');
const HOST = 'host: { name: A, domain: example.com, publicUrl: "https://example.com" }';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const pages = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

/** A block is a whole or partial waypost.yaml, unless its first line names another file. */
const blocks = pages.flatMap((page) =>
  [...read(page).matchAll(/^( *)```ya?ml\n(.*?)^\1```/gms)].map(
    ({ 1: margin, 2: body, index, input }) => {
      const text = body.replaceAll(new RegExp(`^${margin}`, 'gm'), '');
      const file = /^#.*?([\w./-]+\.(?:ya?ml|json))/.exec(text)?.[1] ?? 'waypost.yaml';
      return { place: `${page}:${input.slice(0, index).split('\n').length}`, file, text };
    },
  ),
);
const blocksOf = (pattern: RegExp) => blocks.filter(({ file }) => pattern.test(file));

describe("the docs' examples", () => {
  const newFolder = useTempFolders();

  function write(folder, name, text) {
    const file = join(folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    return file;
  }

  it.each(blocksOf(/^waypost\./))('$place is a configuration that loads', async ({ text }) => {
    const folder = newFolder();
    const { host, services, signing } = parse(text);
    if (typeof services === 'string') write(folder, join(services, 'team.yaml'), 'services: []');
    if (signing) {
      const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
      write(folder, signing.keyFile, JSON.stringify(privateKey.export({ format: 'jwk' })));
    }
    const env = Object.fromEntries(
      [...text.matchAll(/\$\{(\w+)\}/g)].map(([, name]) => [name, 'x']),
    );
    const { problems } = await loadConfig(
      write(folder, 'waypost.yaml', host ? text : `${text}\n${HOST}`),
      env,
    );
    expect(problems).toEqual([]);
  });

  it.each(blocksOf(/\b(?:teams|services)\//))(
    "$place is a team's file that loads",
    async ({ text }) => {
      expect((await loadTeamFile(write(newFolder(), 'team.yaml', text))).problems).toEqual([]);
    },
  );

  it.each(blocksOf(/needs/))('$place is a file of needs that loads', async ({ text }) => {
    const file = write(newFolder(), 'needs.yaml', text);
    expect((await readYamlFile(file, expectationsSchema)).problems).toEqual([]);
  });
});

describe('the reference', () => {
  it('names every key of the configuration', () => {
    const keysOf = (node) =>
      node && typeof node === 'object'
        ? [...Object.keys(node.properties ?? {}), ...Object.values(node).flatMap(keysOf)]
        : [];
    const words = new Set(
      (read('docs/configuration.md') + read('docs/commands.md')).match(/\$?\w+/g),
    );
    const keys = keysOf(JSON.parse(read('waypost.schema.json')));
    expect(keys.filter((key) => !words.has(key))).toEqual([]);
  });

  it('names every command and option, and no option that does not exist', () => {
    const all = (command: Command): Command[] =>
      command.commands.flatMap((sub) => [sub, ...all(sub)]);
    const pathOf = ({ parent }: Command, name) =>
      parent?.parent ? `${parent.name()} ${name}` : name;
    const commands = all(createProgram());
    const page = read('docs/commands.md');
    const paths = commands.map((command) => pathOf(command, command.name()));
    expect(paths.filter((path) => !page.includes(`\`${path}`))).toEqual([]);

    const options = commands.flatMap((command) => command.options.map(({ long }) => long));
    const named = page.match(/(?<![\w-])--[a-z][a-z-]*/g);
    expect(new Set(named)).toEqual(new Set([...options, '--help', '--version']));
  });
});

it('has no link to a page or a heading that does not exist', () => {
  const prose = (page) => read(page).replaceAll(/^( *)```.*?^\1```/gms, '');
  const anchorsOf = (page) =>
    [...prose(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replaceAll(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
