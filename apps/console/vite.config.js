import { defineConfig } from 'vite';

export default defineConfig({
  // The console is served under any path. The gateway adds a <base> that these links start from.
  base: './',
  build: {
    // The Content-Security-Policy allows no data: URL.
    assetsInlineLimit: 0,
    // The first versions with light-dark() and URL.canParse().
    target: ['chrome123', 'edge123', 'firefox120', 'safari17.5'],
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { moduleLevelDirective: false },
      output: {
        // Libraries change less often than the console, so browsers keep them across releases.
        codeSplitting: {
          groups: [
            { name: 'react', test: /node_modules[\\/]react(-dom)?[\\/]/ },
            { name: 'libraries', test: /node_modules/ },
          ],
        },
      },
    },
  },
});
