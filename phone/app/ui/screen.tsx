import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { goBack, place } from "../shell/route.ts";
import { t } from "../texts/texts.ts";
import { IconButton } from "./parts.tsx";
import { Toast } from "./toast.tsx";

interface ScreenProps {
  title: string;
  /** A small line with the title. */
  detail?: ComponentChildren;
  /** For a screen that is not one of the four tabs. */
  back?: boolean;
  actions?: ComponentChildren;
  /** Stays at the bottom, under the thumb. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

export function Screen({ title, detail, back, actions, footer, children }: ScreenProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const [left] = useState(place);
  useLayoutEffect(() => void (left.scrollTop && content.current!.scrollTo(0, left.scrollTop)), []);
  useLayoutEffect(() => void (document.title = `${title} · T4L`), [title]);
  // A screen reader learns of a new screen only by its focus.
  useLayoutEffect(() => void (history.state?.isInner && heading.current?.focus({ preventScroll: true })), []);
  return (
    <main class="screen">
      <header class={back ? "inner" : ""}>
        {back && <IconButton icon="back" label={t.back} onClick={goBack} />}
        <div class="grow">
          <h1 ref={heading} tabIndex={-1}>{title}</h1>
          {detail && <p class="small muted">{detail}</p>}
        </div>
        {actions}
      </header>
      <div
        ref={content}
        class="content"
        tabIndex={0}
        onScroll={({ currentTarget }) => left.scrollTop = currentTarget.scrollTop}
      >
        {children}
      </div>
      <Toast />
      {footer && <footer>{footer}</footer>}
    </main>
  );
}

/** For an address whose subject is gone. */
export function Missing(): JSX.Element {
  return <Screen title="T4L" back>{t.gone}</Screen>;
}
