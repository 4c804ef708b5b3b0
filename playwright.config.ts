import { defineConfig } from '@playwright/test'

export default defineConfig({
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // Tests share one display, and so its clipboard and keyboard focus.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'e2e', testDir: 'tests/e2e' },
    { name: 'faults', testDir: 'tests/faults' },
    { name: 'install', testDir: 'tests/install', timeout: 600_000 },
  ],
})
