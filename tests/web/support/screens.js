// With TIKIS_SCREENSHOTS set to a folder, this also saves a picture of everything that it measures.

import assert from "node:assert/strict";
import { join } from "node:path";

const SCREENS = { phone: { width: 360, height: 740 }, desktop: { width: 1280, height: 860 } };

/** Asserts that nothing pushes the page, or a dialog, wider than the screen. */
export async function fits(page, name) {
  const folder = process.env.TIKIS_SCREENSHOTS;
  for (const [screen, size] of Object.entries(SCREENS)) {
    await page.setViewportSize(size);
    const overflows = await page
      .locator("html, dialog")
      .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
    assert.equal(Math.max(...overflows), 0, `${name} on a ${screen}`);
    for (const colorScheme of folder ? ["light", "dark"] : []) {
      await page.emulateMedia({ colorScheme });
      const path = join(folder, `${name}-${screen}-${colorScheme}.png`);
      await page.screenshot({ path, fullPage: overflows.length === 1 });
    }
  }
}
