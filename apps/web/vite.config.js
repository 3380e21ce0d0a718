import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The manifest needs the logo at an address that never changes. */
const icon = {
  name: 'icon',
  generateBundle() {
    const source = readFileSync(`${import.meta.dirname}/src/shared/logo.svg`);
    this.emitFile({ type: 'asset', fileName: 'icon.svg', source });
  },
};

/** Blueprint checks an icon's name against a table of them all. Ours are imported as components, so it is left out. */
const noIconNames = {
  name: 'no-icon-names',
  load: {
    filter: { id: /@blueprintjs[\\/]icons[\\/]lib[\\/]esm[\\/]iconNames\.js$/ },
    handler: () => 'export const IconNames = {}; export const IconNamesSet = { has: () => true };',
  },
};

/** The service worker stores the app alone. It never sees or keeps the answer to a call. */
const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Wardlight',
    short_name: 'Wardlight',
    description: 'Pathways, drug information and calculators',
    start_url: '/UserView',
    lang: 'en-AU',
    theme_color: '#0b5566',
    background_color: '#f3f5f7',
    icons: [{ src: '/icon.svg', sizes: 'any', type: 'image/svg+xml' }],
  },
  workbox: {
    inlineWorkboxRuntime: true,
    skipWaiting: true,
    clientsClaim: true,
    globPatterns: ['index.html', 'assets/*.{js,css,svg}', 'assets/inter-latin-wght*.woff2'],
    globIgnores: ['assets/{allPaths,paths,splitPaths}*'],
    // A page comes from the server whenever it answers, so nobody online is left on an old release.
    navigateFallback: null,
    directoryIndex: null,
    runtimeCaching: [
      {
        urlPattern: ({ request, url }) => request.mode === 'navigate' && !url.pathname.startsWith('/api/'),
        handler: 'NetworkOnly',
        options: { precacheFallback: { fallbackURL: '/index.html' } },
      },
    ],
  },
});

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react(), icon, noIconNames, offline],
  resolve: { conditions: ['wardlight-source', ...defaultClientConditions] },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows fonts and scripts only as files.
    assetsInlineLimit: 0,
    // Blueprint's icon sets are split off and never loaded, since icons are imported as components.
    chunkSizeWarningLimit: 900,
    rolldownOptions: {
      // Importing one name from a library's index then loads only the files that it needs.
      treeshake: { moduleSideEffects: [{ test: /[\\/]libs[\\/].*\.ts$/, sideEffects: false }] },
      // A package of the canvas has a directive for the React Compiler, which we do not run. The viewer is imported both ways on purpose.
      onLog: (level, log, report) =>
        !['MODULE_LEVEL_DIRECTIVE', 'INEFFECTIVE_DYNAMIC_IMPORT'].includes(log.code) && report(level, log),
    },
  },
});
