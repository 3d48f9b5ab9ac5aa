import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { limitsSchema, networkSchema } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import { useTempFolders } from '@waypost/testing';
import { downloadModel } from './download';
import { DEFAULT_MODEL, modelSource } from './model-source';

const WEIGHTS = 'weights'.repeat(20_000);
const TOKENIZER = '{}';
const TREE = [
  {
    path: 'onnx/model.onnx',
    size: WEIGHTS.length,
    oid: '',
    lfs: { oid: createHash('sha256').update(WEIGHTS).digest('hex') },
  },
  { path: 'tokenizer.json', size: 2, oid: '9e26dfeeb6e641a33dae4961196235bdb965b21b' },
  { path: '../README.md', size: 1, oid: '' },
];

describe('downloading a model', () => {
  const tempFolder = useTempFolders();
  const settings = {
    network: networkSchema.parse({ internet: false }),
    limits: limitsSchema.parse({}),
  };
  const outbound = new Outbound({ settings: () => settings, version: '0', env: {} });
  let served;
  const hub = createServer((request, response) => {
    const body = Object.entries(served).find(([end]) => request.url.endsWith(end))?.[1];
    response.writeHead(body ? 200 : 404).end(body);
  });
  const sourceOf = (name = 'team/model') =>
    modelSource(name, {
      XDG_CACHE_HOME: tempFolder(),
      HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}/`,
    });
  const download = (source, onProgress = () => {}) =>
    downloadModel(source, { outbound, onProgress });

  beforeAll(() => once(hub.listen(0, '127.0.0.1'), 'listening'));
  beforeEach(() => {
    served = {
      'recursive=true': JSON.stringify(TREE),
      '.onnx': WEIGHTS,
      'tokenizer.json': TOKENIZER,
    };
  });
  afterAll(async () => {
    await outbound.close();
    hub.close();
  });

  it('fetches only the files that it needs, with progress, even twice at once', async () => {
    const source = sourceOf();
    const reports = [];
    await Promise.all([download(source, (...report) => reports.push(report)), download(source)]);
    expect(readFileSync(join(source.folder, 'onnx/model.onnx'), 'utf8')).toBe(WEIGHTS);
    expect(readdirSync(dirname(source.folder))).toEqual(['model']);
    expect(reports.at(-1)).toEqual([WEIGHTS.length + 2, WEIGHTS.length + 2]);
  });

  it.each([
    [
      'weights that differ',
      { '.onnx': WEIGHTS.toUpperCase() },
      /model.onnx does not match its checksum/,
    ],
    [
      'a small file that differs',
      { 'tokenizer.json': '[]' },
      /tokenizer.json does not match its checksum/,
    ],
    ['a missing file', { 'tokenizer.json': undefined }, /answered HTTP 404/],
  ])('keeps nothing of %s', async (_, change, message) => {
    Object.assign(served, change);
    const source = sourceOf();
    await expect(download(source)).rejects.toThrow(message);
    expect(readdirSync(dirname(source.folder))).toEqual([]);
  });

  it("does not take a mirror's word for the default model", async () => {
    await expect(download(sourceOf(DEFAULT_MODEL))).rejects.toThrow(/does not match its checksum/);
  });

  it.each([
    [undefined, /does not offer team\/model \(HTTP 404\)/],
    ['<html>', /did not answer with a list of files/],
    [JSON.stringify(TREE.slice(1)), /has no ONNX weights/],
  ])('names the cause when the hub lists %s', async (tree, message) => {
    served['recursive=true'] = tree;
    await expect(download(sourceOf())).rejects.toThrow(message);
  });

  it.each(['minilm', 'a/b/c', 'a/../b', 'https://huggingface.co/a/b'])(
    'refuses the name %s',
    (name) => {
      expect(() => modelSource(name)).toThrow(/is not a folder, a Hugging Face name/);
    },
  );
});
