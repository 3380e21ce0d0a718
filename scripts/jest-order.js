import Sequencer from '@jest/test-sequencer';

const isOfWholeProgram = ({ path }) => /\/apps\/(api|bench|cli)\//.test(path);

/**
 * Until it has timed the files, Jest starts with the largest. The longest tests are in small files, and one that
 * started last would leave the other worker with nothing to do.
 */
export default class LongestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).toSorted((a, b) => isOfWholeProgram(b) - isOfWholeProgram(a));
  }
}
