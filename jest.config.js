// Watching needs every module afresh after an edit.
const sharedModules = !process.argv.some((argument) => argument.startsWith('--watch')) && {
  testEnvironment: '<rootDir>/scripts/jest-environment.cjs',
  runtime: '<rootDir>/scripts/jest-runtime.cjs',
};

export default {
  ...sharedModules,
  testMatch: ['<rootDir>/{apps,libs,projections}/**/*.spec.ts'],
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/projections'],
  globalSetup: '<rootDir>/scripts/jest-setup.js',
  globalTeardown: '<rootDir>/scripts/jest-teardown.js',
  testEnvironmentOptions: { customExportConditions: ['wardlight-source', 'node'] },
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.\\.?/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true },
        },
      },
    ],
  },
  // A guard against hangs. No test asserts on how long anything takes.
  testTimeout: 90_000,
  // A test that timed out may have left a server running.
  forceExit: true,
  maxWorkers: 2,
  workerIdleMemoryLimit: '2GB',
  collectCoverageFrom: ['libs/*/domain/**/*.ts'],
  coverageThreshold: { global: { branches: 90 } },
};
