// Presses keys in Firefox, and prints what each announced. Arguments: the browser, the page, then the keys.
import { launch } from "puppeteer-core";

const [executablePath, url, ...keys] = process.argv.slice(2);
const extraPrefsFirefox = { "network.proxy.type": 1, "network.dns.disabled": true };
const browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 90_000 });
try {
  const page = await browser.newPage();
  const said = [];
  page.on("pageerror", (error) => said.push(String(error)));
  await page.goto(url);
  await page.waitForSelector(".mw-stage");
  await page.bringToFront();
  for (const key of keys) {
    await page.keyboard.press(key);
    said.push(await page.$eval(".mw-chart [aria-live]", (region) => region.textContent.trim()));
  }
  console.log(JSON.stringify([...said, await page.$eval(".mw-braille", (field) => field.selectionStart)]));
} finally {
  await browser.close();
}
