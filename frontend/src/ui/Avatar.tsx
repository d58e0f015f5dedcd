import "./Avatar.css";
import { useState } from "preact/hooks";
import { charactersOf } from "../lib/characters";
import { locale } from "../text/format";

export interface AvatarProps {
  /** Null for a player who has none, or is gone. */
  nickname: string | null;
  avatar: string | null;
}

/** Dark enough for an ivory letter. */
const GROUNDS = ["#8f2f36", "#9a4a1c", "#6b5d1e", "#2f6b43", "#23666b", "#35558f", "#6a4490"];

export const avatarUrl = (avatar: string) => `/avatars/${encodeURIComponent(avatar)}.svg`;

/** What stands for a player with no picture: one whole character, on a colour that the name picks. */
export function monogramOf(nickname: string): { initial: string; ground: string } {
  const characters = charactersOf(nickname);
  const first = characters.find((each) => /^[\p{L}\p{N}]/u.test(each)) ?? characters[0] ?? "";
  const capital = first.toLocaleUpperCase(locale);
  const sum = [...nickname].reduce((total, each) => total + (each.codePointAt(0) as number), 0);
  return {
    // The capital of ß is two letters.
    initial: charactersOf(capital).length === 1 ? capital : first,
    ground: GROUNDS[sum % GROUNDS.length] as string,
  };
}

/** A player's picture, as wide as the CSS variable `--avatar`. It is decoration: the name is beside it. */
export function Avatar({ nickname, avatar }: AvatarProps) {
  const [missing, setMissing] = useState<string>();
  if (avatar && avatar !== missing) {
    return <img class="avatar" src={avatarUrl(avatar)} alt="" onError={() => setMissing(avatar)} />;
  }
  if (!nickname) return <span class="avatar nameless" aria-hidden="true" />;
  const { initial, ground } = monogramOf(nickname);
  return (
    <span class="avatar" data-initial={initial} style={{ background: ground }} aria-hidden="true" />
  );
}
