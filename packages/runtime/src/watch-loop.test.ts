import { eventually } from '@waypost/testing';
import { createLogger } from './logging/logger';
import { Loop } from './loop';
import { ProcessHealth } from './process-health';
import { watchLoop } from './watch-loop';

function watched(turn, patience, backendsUp = true) {
  const logs = [];
  const health = new ProcessHealth(createLogger({ output: { write: (line) => logs.push(line) } }));
  health.dependOn(() => backendsUp);
  const loop = new Loop(turn, { everyMs: 10, onError: () => {} }).start();
  const stop = watchLoop(health, { part: 'sample', job: 'work' }, loop, patience);
  return { health, logs, stop: () => (stop(), void loop.stop()) };
}

it('logs once that a loop keeps failing, asks for no restart, and sees it recover', async () => {
  let isBroken = true;
  const turn = async () => isBroken && Promise.reject(new Error('No right to write'));
  const { health, logs, stop } = watched(turn, { failingMs: 0, stuckMs: 60_000 });
  await eventually(() => expect(health.failing).toMatchObject([{ restartCures: false }]));
  isBroken = false;
  await eventually(() => expect(health.failing).toEqual([]));
  expect(logs.filter((line) => line.includes('No right to write'))).toHaveLength(1);
  stop();
});

it('asks for a restart when a run hangs, unless a backend is down', async () => {
  const hang = () => new Promise(() => {});
  const excused = watched(hang, { failingMs: 0, stuckMs: 0 }, false);
  const stuck = watched(hang, { failingMs: 0, stuckMs: 0 });
  await eventually(() => stuck.health.needsRestart);
  expect(excused.health.failing).toEqual([]);
  [excused, stuck].forEach(({ stop }) => stop());
});
