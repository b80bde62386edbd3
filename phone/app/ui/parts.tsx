import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { place } from "../shell/route.ts";
import { t } from "../texts/texts.ts";
import { Icon, type IconName } from "./icon.tsx";

interface Parent {
  children?: ComponentChildren;
}

interface Tappable {
  /** Until a promise that it returns is settled, more taps do nothing. Where every tap counts, it returns none. */
  onClick(): unknown;
  disabled?: boolean;
}

function TapButton({ onClick, ...rest }: Parent & Tappable & { class: string; "aria-label"?: string }) {
  const isBusy = useRef(false);
  const tap = async () => {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      await onClick();
    } finally {
      isBusy.current = false;
    }
  };
  return <button type="button" onClick={tap} {...rest} />;
}

type Look = Partial<Record<"primary" | "danger" | "plain", boolean>>;

export function Button(
  { primary, danger, plain, icon, children, ...rest }: Parent & Tappable & Look & { icon?: IconName },
): JSX.Element {
  return (
    <TapButton class={classes("button", { primary, danger, plain })} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </TapButton>
  );
}

export function IconButton({ icon, label, ...rest }: Tappable & { icon: IconName; label: string }): JSX.Element {
  return (
    <TapButton class="icon-button" aria-label={label} {...rest}>
      <Icon name={icon} />
    </TapButton>
  );
}

interface RowProps extends Parent, Partial<Tappable> {
  title: string;
  detail?: string;
  icon?: IconName;
  href?: string;
}

/** A line of a list, which is a link, a button or neither. Its children stand at its end. */
export function Row({ title, detail, icon, href, onClick, disabled, children }: RowProps): JSX.Element {
  const content = (
    <>
      {icon && <Icon name={icon} />}
      <span class="grow">
        <strong>{title}</strong>
        {detail && <small>{detail}</small>}
      </span>
      {children}
      {href && <Icon name="next" />}
    </>
  );
  if (href) return <a class="item" href={href}>{content}</a>;
  if (!onClick) return <div class="item">{content}</div>;
  return <TapButton class="item" onClick={onClick} disabled={disabled}>{content}</TapButton>;
}

/** A heading and what stands under it. */
export function Section(
  { title, aside, children }: Parent & { title: string; aside?: ComponentChildren },
): JSX.Element {
  return (
    <section class="section">
      <div class="row">
        <h2 class="grow">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** A list that shows `size` items, and more each time that it is asked to. It is as long again on coming back. */
export function Paged<T>(
  { items, size, children }: { items: readonly T[]; size: number; children(item: T, index: number): ComponentChildren },
): JSX.Element {
  const [left] = useState(place);
  const [count, setCount] = useState(left.count ?? size);
  return (
    <div class="list">
      {items.slice(0, count).map(children)}
      {count < items.length && <Button plain onClick={() => setCount(left.count = 3 * count)}>{t.showMore}</Button>}
    </div>
  );
}

export function Bullets({ items }: { items: readonly string[] }): JSX.Element {
  return <ul>{items.map((item) => <li key={item}>{item}</li>)}</ul>;
}

/** Large figures side by side, each over its name. */
export function Stats({ items }: { items: [label: string, value: string][] }): JSX.Element {
  return (
    <dl class="stats">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A bar filled to a share from 0 to 1. The figure itself must stand in words nearby. */
export function Meter({ share }: { share: number }): JSX.Element {
  return (
    <span class="meter" aria-hidden="true">
      <span style={{ width: `${100 * Math.min(1, Math.max(0, share || 0))}%` }} />
    </span>
  );
}

export function Waiting({ children }: Parent): JSX.Element {
  return (
    <p class="row small muted" role="status">
      <span class="pulse" />
      {children}
    </p>
  );
}

/** A base class, and each name whose value is true. */
export function classes(base: string, flags: Record<string, unknown>): string {
  return [base, ...Object.keys(flags).filter((name) => flags[name])].join(" ");
}

/** What `load` resolves to, once it has. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[] = []): T | undefined {
  const [loaded, setLoaded] = useState<{ value: T }>();
  useEffect(() => {
    let isWanted = true;
    load().then((value) => isWanted && setLoaded({ value }));
    return () => isWanted = false;
  }, inputs);
  return loaded?.value;
}
