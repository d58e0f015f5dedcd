import "./Crest.css";
import { initialOf } from "../../../ui/Avatar";

/** A club's initial on a brass shield. */
export function Crest({ name }: { name: string }) {
  return (
    <span class="crest" aria-hidden="true" translate={false}>
      <svg viewBox="0 0 44 50" aria-hidden="true">
        <path d="M22 2c6 3 12 4 19 4v19c0 11-8 18-19 23C11 43 3 36 3 25V6c7 0 13-1 19-4z" />
        <path d="M22 6.5c5 2.2 10 3 15 3.3V25c0 8.5-6 14.3-15 18.6C13 39.3 7 33.5 7 25V9.8c5-.3 10-1.1 15-3.3z" />
      </svg>
      <span>{initialOf(name)}</span>
    </span>
  );
}
