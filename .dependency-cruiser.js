/** An area may import, and read the tables of, only those before it. */
const AREAS = [
  'health-services',
  'identity',
  'notifications',
  'media',
  'formulary',
  'calculators',
  'patients',
  'intake',
  'ipu',
  'vancomycin',
  'stewardship',
  'pathways',
  'toolkits',
  'surveys',
  'care-plans',
  'chat',
  'cds-hooks',
  'audit',
  'reports',
  'antimicrobials',
  'upkeep',
  'demo',
  'areas',
];

const TESTS = '\\.spec\\.ts$|/test/|^apps/e2e/';
const PURE = '^libs/(kernel|[^/]+/(contract|domain))/';
const CONTROLLERS = '\\.controller\\.ts$';
/** Calls that prove who someone is, or that come before there is a caller. */
const OWN_PATHS = [
  '^libs/identity/server/(login|sign-up|session|profile|sign-on/sign-on)\\.',
  '^libs/care-plans/server/my-care\\.',
  '^libs/cds-hooks/server/hooks\\.',
  '^libs/demo/',
  '^libs/platform/http/',
];
const inAreas = (areas) => `^(libs|projections)/(${areas.join('|')})/`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('resolvable', {}, { couldNotResolve: true }),
    rule(
      'kernel-stands-alone',
      { path: '^libs/kernel/' },
      { path: '^(apps|libs|projections)/', pathNot: '^libs/kernel/' },
    ),
    rule('platform-knows-no-area', { path: '^libs/platform/' }, { path: inAreas(AREAS) }),
    ...AREAS.slice(0, -1).map((area, index) =>
      rule(`${area}-uses-earlier-areas`, { path: inAreas([area]) }, { path: inAreas(AREAS.slice(index + 1)) }),
    ),
    rule(
      'pure-code-uses-pure-code',
      { path: `${PURE}|^projections/` },
      { path: '^(apps|libs|migrations)/|node_modules/(@nestjs|kysely|pg|express|bullmq|ioredis)/', pathNot: PURE },
    ),
    rule('pure-code-runs-in-browsers', { path: `${PURE}|^projections/|^apps/web/src/` }, { dependencyTypes: ['core'] }),
    rule(
      'web-uses-pure-code',
      { path: '^apps/web/' },
      { path: '^(apps|libs|migrations|projections)/', pathNot: `${PURE}|^apps/web/` },
    ),
    // Anyone else would miss corrections, merges and withdrawn uploads.
    rule(
      'charts-are-read-through-ChartReads',
      { pathNot: '^(libs|projections)/patients/' },
      { path: '^projections/patients/' },
    ),
    // Every other call is a command or a query, which `routesIn` routes by its contract.
    rule('controllers-are-for-credentials', { path: CONTROLLERS, pathNot: OWN_PATHS }, {}),
    rule(
      'controllers-touch-no-stream-or-read-model',
      { path: CONTROLLERS },
      { path: '^projections/|^libs/platform/(streams|projector|database|event-log)/|node_modules/kysely/' },
    ),
    rule('libs-know-no-app', { path: '^libs/', pathNot: '^libs/testing/' }, { path: '^apps/' }),
    rule('testing-is-not-shipped', { pathNot: '^(libs/testing|apps/bench)/' }, { path: '^libs/testing/' }),
    rule(
      'the-server-installs-what-it-uses',
      { pathNot: '^(libs/testing|apps/(bench|web))/' },
      { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['type-only', 'npm'] },
    ),
  ],
  options: {
    exclude: `^(?!node_modules).*(${TESTS})`,
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      mainFields: ['module', 'main', 'types'],
      exportsFields: ['exports'],
      conditionNames: ['wardlight-source', 'import', 'require', 'node', 'default', 'types'],
    },
  },
};
