import { signal } from "@preact/signals";

function read(): { screen: string; id: string } {
  const [, screen = "", id = ""] = location.hash.split("/");
  return { screen, id: new URLSearchParams(`id=${id}`).get("id")! };
}

/** The screen that the address names, and what it is about. */
export const route = signal(read());

// An entry's state tells it from others, and says whether going back from it stays in the app.
const mark = (isInner: boolean) => history.replaceState(history.state ?? { isInner, key: Math.random() }, "");
mark(false);
addEventListener("hashchange", () => {
  mark(true);
  route.value = read();
});

/** How the athlete has left a screen. */
interface Place {
  scrollTop?: number;
  query?: string;
  /** How many items its long list shows. */
  count?: number;
}

const places: Record<string, Place> = {};

/** The same object when the athlete goes back to this screen, and a new one when they open it anew. */
export function place(): Place {
  return places[history.state?.key + location.hash] ??= {};
}

export function href(screen: string, id?: string): string {
  return `#/${screen}${id === undefined ? "" : `/${encodeURIComponent(id.toWellFormed())}`}`;
}

export function go(screen: string, id?: string): void {
  location.hash = href(screen, id);
}

/** Goes on without leaving the present screen in the browser's history. */
export function leaveFor(screen: string, id?: string): void {
  history.replaceState(history.state, "", href(screen, id));
  route.value = read();
}

export function goBack(): void {
  if (history.state?.isInner) history.back();
  else leaveFor("today");
}

/** Leads on when `work` is done. Storing can take a while, and an athlete who has moved on meanwhile is left there. */
export async function leadOnAfter<T>(work: Promise<T>, leadOn: (result: T) => void): Promise<void> {
  const from = location.hash;
  const result = await work;
  if (location.hash === from) leadOn(result);
}
