import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { serviceSchema } from '@waypost/model';
import { describeWithTestData } from '@waypost/testing';
import { readDocument, reportDocument } from '.';

describeWithTestData('documents that real sites publish', 'corpus', (corpus) => {
  const read = (file) => readFileSync(join(corpus, file));
  const report = (file) => reportDocument(read(file), { fileName: file });
  const index = JSON.parse(read('index.json').toString());
  const files = (index.files ?? index).filter(({ kind }) => kind !== 'other');

  it.each(files)('reads $file as labelled', ({ file, kind, expect: { unreadable, ...facts } }) => {
    const wanted = unreadable
      ? { readable: false, kind: null }
      : { readable: true, kind, ...facts };
    expect(report(file)).toMatchObject(wanted);
    expect(reportDocument(read(file))).toMatchObject(wanted);
  });

  it('finds a problem in each file that fails its schema', () => {
    const passed = files.filter(
      ({ file, schemaValid }) => schemaValid === false && report(file).problems.length === 0,
    );
    expect(passed).toEqual([]);
  });

  it('finds no error in a file that it can read', () => {
    const reports = files.map(({ file }) => report(file)).filter(({ readable }) => readable);
    expect(
      reports.flatMap(({ problems }) => problems).filter(({ severity }) => severity === 'error'),
    ).toEqual([]);
  });

  it('gives services that fit the model', () => {
    const services = files.flatMap(({ file }) => readDocument(read(file)).services ?? []);
    expect(services.length).toBeGreaterThan(50);
    for (const service of services) expect(serviceSchema.parse(service)).toStrictEqual(service);
  });
});

describeWithTestData("the standards' own examples", 'schemas', (schemas) => {
  const examples = ['ai-catalog', 'ard/v0.9/examples'].flatMap((folder) =>
    readdirSync(join(schemas, folder))
      .filter((name) => name.endsWith('.json'))
      .map((name) => join(folder, name)),
  );

  it.each(examples)('reads %s without an error', (file) => {
    const report = reportDocument(readFileSync(join(schemas, file)));
    expect(report.kind).toBe(file.includes('-card') ? 'ai-card' : 'catalog');
    expect(report.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  });
});
