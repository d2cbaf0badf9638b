// Somebody at a browser, who can do and see only what the screen offers.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { Origin, type WebDriver } from 'selenium-webdriver';
import type { Driver, Folders } from './drivers.ts';

/** A CSS selector, or what a button or a link says or is labelled with. */
export type Target = string | RegExp;

/** Two taps on one thing within this time may count as one. */
const DOUBLE_TAP_MS = 450;

/** Runs in the page: the middle of the target, or of a fanned pile's top card, once it lies still and can be used. */
async function pointOn(selector: string, name: string | null) {
  const element = [...document.querySelectorAll(selector)].find((each) => {
    const said = (each.getAttribute('aria-label') ?? each.textContent!).replace(/\s+/g, ' ').trim();
    const isUsable =
      each.getClientRects().length > 0 && !each.closest(':disabled, [inert], dialog:not([open])');
    const isCovered = document.querySelector('dialog[open]') && !each.closest('dialog');
    return isUsable && !isCovered && new RegExp(name ?? '').test(said);
  });
  if (!element) return null;
  element.scrollIntoView({ block: 'nearest' });
  const isMoving = document.getAnimations().some(({ effect, playState }) => {
    return playState === 'running' && (effect as KeyframeEffect).target?.contains(element);
  });
  const { x, y, width, height } = element.getBoundingClientRect();
  return isMoving
    ? null
    : { x: Math.round(x + width / 2), y: Math.round(y + height - Math.min(width, height) / 2) };
}

export class Player {
  session!: WebDriver;
  readonly #driver: Driver;
  readonly #folders: Folders;
  #lastTarget = '';

  constructor(driver: Driver, folders: Folders) {
    this.#driver = driver;
    this.#folders = folders;
  }

  async startBrowser() {
    this.session = await this.#driver.launch(this.#folders);
  }

  async restartBrowser() {
    await this.session.quit();
    await this.startBrowser();
  }

  visit(address: string) {
    return this.session.get(address);
  }

  /** In Firefox this goes past the service worker, as with Shift held. */
  reload() {
    return this.session.navigate().refresh();
  }

  /** Goes to a new tab, and gives a way to go back to the one that was left. */
  async openTab(address: string) {
    const left = await this.currentTab();
    await this.session.switchTo().newWindow('tab');
    await this.visit(address);
    return left;
  }

  async currentTab() {
    const handle = await this.session.getWindowHandle();
    return () => this.session.switchTo().window(handle);
  }

  inPage<Value>(script: (...values) => Value, ...values: unknown[]) {
    return this.session.executeScript<Awaited<Value>>(script, ...values);
  }

  /** Expects something of the page sooner or later. A page that is reloading is asked again. */
  sees<Value>(script: (...values) => Value, ...values: unknown[]) {
    const look = () => this.inPage(script, ...values).catch(String);
    return expect.poll(look, { message: values.join(), intervals: [20, 50, 100], timeout: 30_000 });
  }

  /** Expects something of the text of all that match a selector. */
  reads(selector: string) {
    return this.sees(
      (all) => [...document.querySelectorAll(all)].map((one) => one.textContent).join(' '),
      selector,
    );
  }

  async find(target: Target) {
    const query = typeof target === 'string' ? [target, null] : ['button, a', target.source];
    let point;
    await expect(async () => {
      point = await this.inPage(pointOn, ...query);
      expect(point, `${target} is on the screen`).not.toBeNull();
    }).toPass({ intervals: [20, 50, 100], timeout: 30_000 });
    return { ...point!, origin: Origin.VIEWPORT, duration: 0 };
  }

  async click(target: Target) {
    if (String(target) === this.#lastTarget) await setTimeout(DOUBLE_TAP_MS);
    this.#lastTarget = String(target);
    await this.session
      .actions({ async: true })
      .move(await this.find(target))
      .press()
      .release()
      .perform();
  }

  async drag(from: Target, to: Target) {
    const [start, end] = [await this.find(from), await this.find(to)];
    await this.session
      .actions({ async: true })
      .move(start)
      .press()
      .move({ ...end, duration: 50 })
      .release()
      .perform();
  }

  type(keys: string) {
    return this.session.actions().sendKeys(keys).perform();
  }

  /** Picks a file in the chooser that a button opens. The system's dialog is left out, as nothing can drive it. */
  async chooseFile(button: Target, content: string) {
    const path = join(this.#folders.downloads, 'chosen.txt');
    writeFileSync(path, content);
    await this.inPage(() => {
      HTMLInputElement.prototype.click = HTMLInputElement.prototype.showPicker = function () {
        this.dataset.choosing = '';
      };
    });
    await this.click(button);
    // iOS forgets an input that is not in the document, and so does this.
    await this.sees(() => document.querySelector('[data-choosing]') !== null).toBe(true);
    await this.session.findElement({ css: '[data-choosing]' }).sendKeys(path);
  }

  /** The text of the file that a button saves. */
  async download(button: Target) {
    const folder = this.#folders.downloads;
    for (const name of readdirSync(folder)) rmSync(join(folder, name));
    await this.click(button);
    // While it is under way, a download has another ending, or an empty file beside it.
    await expect.poll(() => readdirSync(folder)).toEqual([expect.stringMatching(/\.jsonl?$/)]);
    const text = () => readFileSync(join(folder, readdirSync(folder)[0]), 'utf8');
    await expect.poll(text).toMatch(/\}\s*$/);
    return text();
  }
}
