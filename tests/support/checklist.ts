import type { Page } from '@playwright/test'
import { expect } from './app'

/** What a healthy game measures in each case of the Studio checklist, in the order of the fields. */
export const passingMeasurements = {
  isolation: ['dev_Jobs_v1', '0'],
  contention: ['40', '40', '0'],
  'skipped-remove': ['31', '1'],
  'duplicate-job': ['2', '1'],
  'ttl-loss': ['1250', '1250', ''],
  throttling: ['3', '0.5, 1', '0'],
  'exit-during-retry': ['100', '100', '6'],
  'log-hygiene': ['y', '0'],
}

/** Goes through the required cases from the first, by keyboard alone. */
export async function fillInChecklist(page: Page, measured = {}) {
  for (const [caseId, values] of Object.entries({ ...passingMeasurements, ...measured })) {
    await expect(page).toHaveURL(new RegExp(`/${caseId}$`))
    await expect(page.locator('[aria-current=step]')).toBeVisible()
    const steps = await page.locator('article ol[aria-label] > li').count()
    for (let step = 0; step < steps; step++) await page.keyboard.press('p')
    for (const value of values) {
      await page.keyboard.type(value)
      await page.keyboard.press('Enter')
    }
  }
}

export async function startRunByKeyboard(page: Page, release: string, build: string) {
  await expect(page.getByRole('dialog').getByLabel(/^(Release|릴리스)$/)).toBeFocused()
  await page.keyboard.type(release)
  await page.keyboard.press('Tab')
  await page.keyboard.type(build)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(release)
  await expect(page.getByRole('dialog')).toBeHidden()
}
