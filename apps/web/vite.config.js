import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react()],
  resolve: { conditions: ['wardlight-source', ...defaultClientConditions] },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows fonts and scripts only as files.
    assetsInlineLimit: 0,
    // Blueprint's icon sets are split off and never loaded, since icons are imported as components.
    chunkSizeWarningLimit: 700,
  },
});
