import type { ComponentChildren } from "preact";
import { prerendering } from "../lib/prerendering";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { useShortcuts } from "./keys";

interface Props {
  /** `primary` is brass: one to a screen. */
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: string;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** The key that does the same, shown where there is a keyboard. */
  shortcut?: string;
  href?: string;
  submit?: boolean;
  /** A disabled button keeps the keyboard's focus, and does nothing. */
  disabled?: boolean;
  pressed?: boolean;
  /** Takes the focus when its dialog opens. */
  autofocus?: boolean;
  class?: string;
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button(props: Props) {
  const { kind = "plain", icon, label, href, children } = props;
  const shortcut = useShortcuts() || props.shortcut?.length !== 1 ? props.shortcut : undefined;
  const disabled = props.disabled || prerendering;
  const shared = {
    class: classes("button", kind, !children && "icon-only", props.class),
    "aria-label": label,
    title: label,
    children: (
      <>
        {icon && <Icon path={icon} />}
        {children}
        {shortcut && (
          <span aria-hidden="true" class="shortcut" translate={false}>
            <kbd>{shortcut}</kbd>
          </span>
        )}
      </>
    ),
  };
  if (href) return <a href={href} onClick={props.onClick} {...shared} />;
  return (
    <button
      type={props.submit ? "submit" : "button"}
      aria-disabled={disabled || undefined}
      autofocus={props.autofocus}
      aria-pressed={props.pressed}
      aria-keyshortcuts={shortcut}
      onClick={(event) => (disabled ? event.preventDefault() : props.onClick?.())}
      {...shared}
    />
  );
}
