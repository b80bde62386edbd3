// Real Chromium at the size of a phone.
/// <reference lib="dom" />
import assert from "node:assert/strict";
import { delimiter, join } from "node:path";
import { existsSync } from "node:fs";
import { type BrowserContext, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { ensureBuilt } from "../../tasks/launcher/built.ts";
import type { TestHost } from "../stand_ins/host.ts";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function chromiumPath(): string {
  const found = (Deno.env.get("PATH") ?? "").split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error("These tests need chromium on PATH");
  return found;
}

/** A browser with a profile of its own. A script error or a breach of the content security policy fails its test. */
export class Phone {
  /** A name for this machine that the browser does not count as secure. */
  static readonly INSECURE_NAME = "insecure.test";
  context!: BrowserContext;
  page!: Page;
  readonly #profile = Deno.makeTempDirSync({ prefix: "t4l-browser-" });
  readonly #faults: string[] = [];

  private constructor(readonly origin: string, readonly options: BrowserContextOptions) {}

  static async open(host: { url: string }, options: BrowserContextOptions = {}): Promise<Phone> {
    // `serve` says that it is running before it has built the app.
    await ensureBuilt("app");
    const phone = new Phone(host.url, options);
    await phone.#launch();
    await phone.visit();
    return phone;
  }

  /** A phone that is paired and has fetched what the host holds. */
  static async paired(host: TestHost, options: BrowserContextOptions = {}): Promise<Phone> {
    const phone = await Phone.open(host, options);
    await using failing = new AsyncDisposableStack();
    failing.use(phone);
    await phone.pair(host);
    failing.move();
    return phone;
  }

  async #launch(): Promise<void> {
    this.context = await chromium.launchPersistentContext(this.#profile, {
      executablePath: chromiumPath(),
      args: [...FLAGS, `--host-resolver-rules=MAP ${Phone.INSECURE_NAME} 127.0.0.1`],
      viewport: { width: 390, height: 844 },
      isMobile: true,
      hasTouch: true,
      locale: "en-GB",
      timezoneId: "UTC",
      reducedMotion: "reduce",
      ...this.options,
    });
    this.context.setDefaultTimeout(20_000);
    this.context.on("weberror", (error) => this.#faults.push(`${error.error().stack}`));
    this.context.on("console", (message) => {
      const isFault = message.type() === "error" && !message.text().startsWith("Failed to load resource");
      if (isFault) this.#faults.push(message.text());
    });
    this.context.on("request", (request) => {
      if (!request.url().includes(this.origin)) this.#faults.push(`Asked for ${request.url()}`);
    });
    this.page = this.context.pages()[0]!;
  }

  async visit(screen = ""): Promise<void> {
    await this.page.goto(`${this.origin}/t4l/${screen && `#/${screen}`}`);
  }

  /** Quits the browser and starts it again on the same profile. */
  async restart(): Promise<void> {
    await this.context.close();
    await this.#launch();
    await this.visit();
  }

  async command(): Promise<string> {
    return await this.page.getByText(/^\/t4l connect \w{4}-\w{4}$/).innerText();
  }

  async pair(host: Pick<TestHost, "confirm">): Promise<void> {
    await host.confirm((await this.command()).slice(-9));
    await this.page.getByRole("navigation").waitFor();
  }

  /** Resolves once the app would start without a network. */
  async isCached(): Promise<void> {
    await this.page.evaluate(async () => void await navigator.serviceWorker.ready);
  }

  /** Runs `steps` while the device stores nothing, as on a busy disk. It resolves once what was held up is stored. */
  async whileStorageStalls(steps: () => Promise<void> = async () => {}): Promise<void> {
    const stall = await this.page.evaluateHandle(async () => {
      const opening = indexedDB.open("t4l");
      await new Promise((resolve) => opening.onsuccess = resolve);
      const begin = () => opening.result.transaction("documents", "readwrite");
      const documents = begin().objectStore("documents");
      let isOver = false;
      const keepBusy = () => isOver || (documents.count().onsuccess = keepBusy);
      keepBusy();
      return async () => {
        isOver = true;
        // Writes take turns, so this one ends after all that began before it.
        await new Promise((resolve) => begin().oncomplete = resolve);
        opening.result.close();
      };
    });
    await steps();
    await stall.evaluate((end) => end());
  }

  /** Resolves once the host holds all that was done here. It ends on Today. */
  async isSynced(): Promise<void> {
    // What the last tap did counts as unsent only once it is stored.
    await this.whileStorageStalls();
    await this.visit("settings");
    await this.sees("Everything has reached the host");
    await this.visit("today");
  }

  /** What can be touched: an open sheet, or else the page. */
  get #front(): Locator {
    return this.page.locator("dialog[open], body:not(:has(dialog[open]))");
  }

  control(name: string | RegExp): Locator {
    return this.#front.getByRole("button", { name, exact: true }).or(
      this.#front.getByRole("link", { name, exact: true }),
    );
  }

  /** Taps the first button or link of each name in turn. */
  async tap(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.control(name).first().tap();
  }

  async fill(label: string, text: string): Promise<void> {
    await this.#front.getByRole("textbox", { name: label, exact: true }).fill(text);
  }

  async sees(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).first().waitFor();
  }

  async lacks(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).first().waitFor({ state: "detached" });
  }

  async say(text: string): Promise<void> {
    await this.fill("Message your coach", text);
    await this.tap("Send");
  }

  async beginFreeWorkout(exercise: string): Promise<void> {
    await this.tap("Free workout", "Add exercise");
    await this.fill("Search exercises", exercise);
    await this.tap(new RegExp(`^(Create “)?${exercise}`));
  }

  /** Logs the set in the dock, which is to be the workout's `count`th. */
  async logSet(count: number): Promise<void> {
    await this.control("Log set").waitFor();
    await this.page.locator(".set.current").getByRole("checkbox").tap();
    await this.sees(new RegExp(` ${count} of \\d+ sets`));
  }

  /** It ends on Plan. */
  async addLimit(text: string): Promise<void> {
    await this.visit("plan");
    await this.tap("Setup and limits");
    await this.fill("Add to: Hard limits", text);
    await this.tap("Save");
    await this.page.getByRole("navigation").waitFor();
  }

  async chooseFile(text: string): Promise<void> {
    await this.page.locator("input[type=file]").setInputFiles({
      name: "export.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(text),
    });
  }

  /** The text of the file that a tap saves. */
  async download(name: string | RegExp): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
    return await Deno.readTextFile(await file.path());
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.context.close();
    await Deno.remove(this.#profile, { recursive: true });
    assert.deepEqual(this.#faults, []);
  }
}
