import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../texts/texts.ts";

const SHOWN_MS = 6000;

const current = signal<{ text: string; undo?: () => unknown } | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says for a few seconds what has happened, with a way to take it back where there is one. */
export function toast(text: string, undo?: () => unknown): void {
  current.value = { text, undo };
  clearTimeout(timer);
  timer = setTimeout(() => current.value = undefined, SHOWN_MS);
}

/** For work that can hold up the page for seconds: says so first, and lets that be painted. */
export async function whileWaiting(work: () => Promise<unknown>): Promise<void> {
  const waiting = current.value = { text: t.loading };
  clearTimeout(timer);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await work().finally(() => current.value === waiting && (current.value = undefined));
}

export function Toast(): JSX.Element {
  const { text, undo } = current.value ?? {};
  return (
    <div class="toasts" role="status">
      {text && (
        <div class="toast" onClick={() => current.value = undefined}>
          <span class="grow">{text}</span>
          {undo && <button type="button" onClick={undo}>{t.undo}</button>}
        </div>
      )}
    </div>
  );
}
