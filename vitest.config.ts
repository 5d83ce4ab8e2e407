import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const INTEGRATION = "**/*.integration.test.ts";

export default defineConfig({
  resolve: { alias: [{ find: /^ragtriage$/, replacement: fileURLToPath(new URL("src/index.ts", import.meta.url)) }] },
  test: {
    globalSetup: "testing/build-once.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: "unit", globalSetup: [], include: ["{src,test,bench}/**/*.test.ts"], exclude: [INTEGRATION] },
      },
      {
        extends: true,
        test: { name: "integration", globalSetup: [], include: [`{src,test}/${INTEGRATION}`], testTimeout: 600_000 },
      },
    ],
  },
});
