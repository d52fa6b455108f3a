import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // No test may reach a database that the developer has set for real play.
    env: { IDE4_DATABASE_URL: "" },
  },
});
