import "../../../../ui/forms.css";
import { useId } from "preact/hooks";
import { Die } from "../../../../ui/Die";
import { Icon } from "../../../../ui/Icon";
import words from "../../text/en/analysis";
import type { Brush } from "./setup";

const ERASER = "M9 19l-5-5 9-9 7 7-7 7zM8 10l7 7M9 19h11";

interface Props<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A `Choice` whose options are pictures of dice. */
export function DieChoice<Value extends Brush>({ label, options, value, onChange }: Props<Value>) {
  const group = useId();
  return (
    <fieldset class="choice kb-die-choice">
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            {option === "eraser" ? <Icon path={ERASER} /> : <Die face={option} />}
            <input
              type="radio"
              name={group}
              aria-label={option === "eraser" ? words.eraser : String(option)}
              checked={option === value}
              onChange={() => onChange(option)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
