// Times taps inside the page, so that the round trips of the remote control are no part of a figure.
import type { CDPSession } from "playwright-core";
import type { Phone } from "../../../tests/browser/browser.ts";
import type { Note } from "./sizes.ts";

const CPU_SLOWDOWN = 4;
/** Nobody taps faster. */
const PAUSE_MS = 200;
/** A closed tab's process takes a while to end, and is no part of a start. */
const SETTLE_MS = 1000;

/** A CSS selector, and after a bar some text that the element must hold. */
type Pattern = string;

interface Probes {
  find(pattern: Pattern): HTMLElement[];
  /** Resolves with the page's time at the end of the first frame that shows one more such element than now. */
  paintedAt(pattern: Pattern): Promise<number>;
  /** The same for the first exercise of Today or of a running workout, from the page's start. */
  startedAt: Promise<number>;
  longTasks: PerformanceEntry[];
}

declare const probes: Probes;

/** Runs in the page, before the app. */
function installProbes(): void {
  const find: Probes["find"] = (pattern) => {
    const [selector = "", text = ""] = pattern.split("|");
    return [...document.querySelectorAll<HTMLElement>(selector)]
      .filter((element) => !text || (element.ariaLabel ?? element.textContent).includes(text));
  };
  const paintedAt: Probes["paintedAt"] = (pattern) =>
    new Promise((resolve, reject) => {
      const before = find(pattern).length;
      const observer = new MutationObserver(() => {
        if (find(pattern).length <= before) return;
        observer.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now());
          port2.postMessage(null);
        });
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
      setTimeout(() => reject(new Error(`${pattern} did not appear`)), 120_000);
    });
  const longTasks: PerformanceEntry[] = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });
  Object.assign(globalThis, {
    probes: { find, paintedAt, startedAt: paintedAt(".slot, .dock"), longTasks } satisfies Probes,
  });
}

/** Works a phone whose CPU is slowed, and notes how long it takes to answer. */
export class Stopwatch {
  #tools!: CDPSession;

  private constructor(readonly phone: Phone, readonly note: Note) {}

  static async on(phone: Phone, note: Note): Promise<Stopwatch> {
    await phone.context.addInitScript(installProbes);
    return new Stopwatch(phone, note);
  }

  /** Opens the app in a new tab with the service worker stopped, as after a while. */
  async open(): Promise<void> {
    const { phone } = this;
    const page = await phone.context.newPage();
    await phone.page.close();
    phone.page = page;
    this.#tools = await phone.context.newCDPSession(page);
    await this.#tools.send("ServiceWorker.enable");
    await this.#tools.send("ServiceWorker.stopAllWorkers");
    await this.#tools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    await page.waitForTimeout(SETTLE_MS);
    await phone.visit();
  }

  /** The page's time when it first showed Today or the running workout. */
  startMs(): Promise<number> {
    return this.phone.page.evaluate(() => probes.startedAt);
  }

  /** The longest that the page has been deaf to taps since its start. Browsers report none under 50 ms. */
  longestTaskMs(): Promise<number> {
    return this.phone.page.evaluate(async () => {
      const since = await probes.startedAt;
      return Math.max(0, ...probes.longTasks.map(({ startTime, duration }) => startTime > since ? duration : 0));
    });
  }

  async heapMb(): Promise<number> {
    await this.#tools.send("HeapProfiler.collectGarbage");
    return (await this.#tools.send("Runtime.getHeapUsage")).usedSize / 1e6;
  }

  /** Taps the first `target`, or types `text` into it, and waits for `shown`. With a name, the wait is noted. */
  async tap(target: Pattern, shown: Pattern, name?: string, text?: string): Promise<void> {
    await this.phone.page.waitForTimeout(name ? PAUSE_MS : 0);
    const ms = await this.phone.page.evaluate(async ({ target, shown, text }) => {
      const [element] = probes.find(target);
      if (!element) throw new Error(`There is no ${target}`);
      const painted = probes.paintedAt(shown);
      const tappedAt = performance.now();
      if (text === undefined) element.click();
      else Object.assign(element, { value: text }).dispatchEvent(new InputEvent("input"));
      return await painted - tappedAt;
    }, { target, shown, text });
    if (name) this.note(name, ms);
  }

  /** For what begins or ends outside the page. */
  async time(name: string, work: () => Promise<unknown>): Promise<void> {
    const began = performance.now();
    await work();
    this.note(name, performance.now() - began);
  }
}
