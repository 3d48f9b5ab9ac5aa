import { relative } from 'node:path';
import Sequencer from '@jest/test-sequencer';

const startsServers = ({ path, context }) =>
  relative(context.config.rootDir, path).startsWith('e2e');

/** Jest guesses a suite's time from its file's size, which left a long one running alone at the end. */
export default class EndToEndFirst extends Sequencer {
  async sort(tests) {
    const sorted = await super.sort(tests);
    return sorted.toSorted((a, b) => startsServers(b) - startsServers(a));
  }
}
