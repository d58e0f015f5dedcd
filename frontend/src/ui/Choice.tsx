import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import "./forms.css";
import { useId } from "preact/hooks";

export interface ChoiceProps<Value> {
  class?: string;
  label: string;
  /** Keeps the label for screen readers only. */
  bare?: boolean;
  hint?: string;
  options: readonly Value[];
  name: (option: Value) => string;
  /** Shown in place of the name. */
  picture?: (option: Value) => ComponentChildren;
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few options, side by side. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>) {
  const group = useId();
  return (
    <fieldset
      class={classes("choice", props.class)}
      aria-describedby={props.hint && `${group}-hint`}
    >
      <legend class={props.bare ? "unseen" : undefined}>{props.label}</legend>
      <div>
        {props.options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              aria-label={props.picture && props.name(option)}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            {(props.picture ?? props.name)(option)}
          </label>
        ))}
      </div>
      {props.hint && (
        <p id={`${group}-hint`} class="control-hint">
          {props.hint}
        </p>
      )}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  hint?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, hint, on, onChange }: SwitchProps) {
  const id = useId();
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      aria-labelledby={`${id}-label`}
      aria-describedby={hint && `${id}-hint`}
      onClick={() => onChange(!on)}
    >
      <span>
        <span id={`${id}-label`}>{label}</span>
        {hint && (
          <span id={`${id}-hint`} class="control-hint">
            {hint}
          </span>
        )}
      </span>
    </button>
  );
}
