import "./Avatar.css";
import { useState } from "preact/hooks";
import { charactersOf } from "../lib/characters";
import { locale } from "../text/format";

export interface AvatarProps {
  /** Null for a player who has none, or is gone. */
  nickname: string | null;
  avatar: string | null;
  /** The nickname is only a stand-in, and gives no initial. */
  unnamed?: boolean;
}

/** Dark enough for an ivory letter. */
const GROUNDS = ["#8f2f36", "#9a4a1c", "#6b5d1e", "#2f6b43", "#23666b", "#35558f", "#6a4490"];

export const avatarUrl = (avatar: string) => `/avatars/${encodeURIComponent(avatar)}.svg`;

/** A name's first letter or digit, or else its first character, whole. */
export function initialOf(name: string): string {
  const characters = charactersOf(name);
  const first = characters.find((each) => /^[\p{L}\p{N}]/u.test(each)) ?? characters[0] ?? "";
  const capital = first.toLocaleUpperCase(locale);
  return charactersOf(capital).length === 1 ? capital : first; // The capital of ß is two letters.
}

/** The colour behind an initial, which tells Ana from Al. */
export function groundOf(name: string): string {
  const sum = [...name].reduce((total, each) => total + (each.codePointAt(0) as number), 0);
  return GROUNDS[sum % GROUNDS.length] as string;
}

/** A player's picture, as wide as the CSS variable `--avatar`. It is decoration: the name is beside it. */
export function Avatar({ nickname, avatar, unnamed }: AvatarProps) {
  const [missing, setMissing] = useState<string>();
  if (avatar && avatar !== missing) {
    return <img class="avatar" src={avatarUrl(avatar)} alt="" onError={() => setMissing(avatar)} />;
  }
  if (!nickname || unnamed) return <span class="avatar nameless" aria-hidden="true" />;
  return (
    <span
      class="avatar"
      data-initial={initialOf(nickname)}
      style={{ background: groundOf(nickname) }}
      aria-hidden="true"
    />
  );
}
