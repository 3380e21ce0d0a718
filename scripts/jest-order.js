import Sequencer from '@jest/test-sequencer';

const SHORTEST_FIRST = ['/apps/api/', '/apps/cli/', '/apps/bench/'];
const lengthOf = ({ path }) => SHORTEST_FIRST.findIndex((folder) => path.includes(folder));

/**
 * Until it has timed the files, Jest starts with the largest. The longest tests are in small files, and one that
 * started last would leave the other worker with nothing to do.
 */
export default class LongestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).toSorted((a, b) => lengthOf(b) - lengthOf(a));
  }
}
