import { readFileSync } from 'node:fs';
import { quickTestsIn } from './scripts/quick-tests.js';

const FOLDERS = ['apps', 'libs', 'projections'];

/**
 * Jest's own runner loads the whole program again for each file, which takes longer than most files' tests. It does
 * that so that a file can mock modules, and none of ours does. The light runner loads each module once in a worker.
 */
const light = {
  runner: 'jest-light-runner',
  setupFiles: ['<rootDir>/scripts/from-source.js'],
  setupFilesAfterEnv: ['<rootDir>/scripts/jest-hang-guard.js'],
};

/** Watching needs every module afresh after an edit, and counting branches needs Jest to compile them. */
const standard = {
  testEnvironmentOptions: { customExportConditions: ['wardlight-source', 'node'] },
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.\\.?/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', JSON.parse(readFileSync(new URL('.swcrc', import.meta.url), 'utf8'))] },
  testTimeout: 90_000,
  workerIdleMemoryLimit: '2GB',
  collectCoverageFrom: ['libs/*/domain/**/*.ts'],
  coverageThreshold: { global: { branches: 90 } },
};

const everything = {
  testMatch: ['<rootDir>/**/*.spec.ts'],
  globalSetup: '<rootDir>/scripts/jest-setup.js',
  globalTeardown: '<rootDir>/scripts/jest-teardown.js',
};

export default {
  ...(process.argv.some((argument) => /^--(watch|coverage)/.test(argument)) ? standard : light),
  ...(process.env.TEST_QUICK ? { testMatch: quickTestsIn(FOLDERS).map((path) => `<rootDir>/${path}`) } : everything),
  roots: FOLDERS.map((folder) => `<rootDir>/${folder}`),
  // A test that timed out may have left a server running.
  forceExit: true,
  // One more than the cores, since a test often waits for a timer or for another process.
  maxWorkers: 3,
  testSequencer: '<rootDir>/scripts/jest-order.js',
};
