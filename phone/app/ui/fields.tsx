import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { language, t } from "../texts/texts.ts";
import { IconButton } from "./parts.tsx";
import { readTypedNumber } from "./typed_number.ts";

interface ChoiceProps<T> {
  label: string;
  /** Hides the label from the eye, where the choices speak for themselves. */
  quiet?: boolean;
  options: readonly T[];
  nameOf(option: T): string;
  detailOf?(option: T): string;
}

function Choices<T>(
  { label, quiet, options, nameOf, detailOf, look, isOn, onPick }: ChoiceProps<T> & {
    look: string;
    isOn(option: T): boolean;
    onPick(option: T): unknown;
  },
) {
  return (
    <div class="field" role="group" aria-label={label}>
      {!quiet && <span>{label}</span>}
      <div class={look}>
        {options.map((option) => (
          <button
            type="button"
            key={option}
            aria-pressed={isOn(option)}
            onClick={() => onPick(option)}
          >
            {nameOf(option)}
            {detailOf && <small>{detailOf(option)}</small>}
          </button>
        ))}
      </div>
    </div>
  );
}

/** One of a few. */
export function Segmented<T>(
  props: ChoiceProps<T> & { value?: T; onChange(option: NoInfer<T>): unknown },
): JSX.Element {
  return <Choices {...props} look="segmented" isOn={(option) => option === props.value} onPick={props.onChange} />;
}

/** Any number of many. */
export function Chips<T>(props: ChoiceProps<T> & { values: T[]; onChange(values: T[]): void }): JSX.Element {
  const { options, values, onChange } = props;
  const toggle = (picked: T) => onChange(options.filter((option) => values.includes(option) !== (option === picked)));
  return <Choices {...props} look="chips" isOn={(option) => values.includes(option)} onPick={toggle} />;
}

interface TextFieldProps {
  label: string;
  value?: string;
  placeholder?: string;
  maxLength: number;
  lines?: number;
  onChange(value: string): unknown;
}

/** While it has the focus it shows what is typed, since the stored value follows a moment later. */
export function TextField({ label, value = "", lines, onChange, ...rest }: TextFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const props = {
    ...rest,
    value: typed ?? value,
    onBlur: () => setTyped(undefined),
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      setTyped(currentTarget.value);
      onChange(currentTarget.value.toWellFormed());
    },
  };
  return (
    <label class="field">
      <span>{label}</span>
      {lines ? <textarea rows={lines} {...props} /> : <input {...props} />}
    </label>
  );
}

interface StepperProps {
  label: string;
  /** Stands under the number. */
  unit: string;
  value?: number;
  least?: number;
  most: number;
  decimals?: boolean;
  id?: string;
  /** The value one tap further. */
  step?(value: number | undefined, direction: 1 | -1): number;
  onChange(value: number | undefined): unknown;
}

/** A number that is tapped up and down, or typed. */
export function Stepper(props: StepperProps): JSX.Element {
  const { label, unit, value, least = 0, most, decimals, id, step = (from = 0, by) => from + by, onChange } = props;
  const [typed, setTyped] = useState<string>();
  const bounded = (next: number) => Math.min(most, Math.max(least, decimals ? +next.toFixed(3) : Math.round(next)));
  // A tap goes on from the last change, even one that is still being stored.
  const storing = useRef<{ value?: number } | undefined>(undefined);
  const change = async (next?: number) => {
    const own = storing.current = { value: next === undefined ? next : bounded(next) };
    try {
      await onChange(own.value);
    } finally {
      if (storing.current === own) storing.current = undefined;
    }
  };
  const tap = (direction: 1 | -1) => {
    setTyped(undefined);
    change(step(storing.current ? storing.current.value : value, direction));
  };
  const shown = value === undefined ? "" : `${+value.toFixed(2)}`.replace(".", language === "en" ? "." : ",");
  return (
    <div class="stepper">
      <IconButton icon="minus" label={t.less(label)} onClick={() => tap(-1)} />
      <label>
        <input
          id={id}
          aria-label={label}
          inputMode={decimals ? "decimal" : "numeric"}
          enterkeyhint="done"
          autocomplete="off"
          placeholder="0"
          value={typed ?? shown}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onBlur={() => setTyped(undefined)}
          onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
          onInput={({ currentTarget }) => {
            const number = readTypedNumber(currentTarget.value);
            if (Number.isNaN(number)) return void (currentTarget.value = typed ?? shown);
            setTyped(currentTarget.value);
            change(number);
          }}
        />
        <small>{unit}</small>
      </label>
      <IconButton icon="plus" label={t.more(label)} onClick={() => tap(1)} />
    </div>
  );
}
