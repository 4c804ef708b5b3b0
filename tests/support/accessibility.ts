import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'

export const allImpacts = ['minor', 'moderate', 'serious', 'critical']

/** What axe finds, one line each. Legacy mode, because Electron cannot open the extra page that axe otherwise uses. */
export async function findAccessibilityViolations(page: Page, impacts = ['serious', 'critical']) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  return violations
    .filter(({ impact }) => impacts.includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`))
}
