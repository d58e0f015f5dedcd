/** A flag, or a character with its accents, skin tone, tags and all that is joined to it. */
const CHARACTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d.?)*/gsu;

/** A text's characters as a reader counts them. Firefox has had a segmenter only since 125. */
export function charactersOf(text: string): string[] {
  if (!Intl.Segmenter) return text.match(CHARACTER) ?? [];
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
}

/** The digits in a text as 0 to 9, from any script. Unicode keeps each script's ten in a row. */
export function digitsOf(text: string): string {
  const isDigit = (point: number) => /\p{Nd}/u.test(String.fromCodePoint(point));
  const digits = text.normalize("NFKC").match(/\p{Nd}/gu) ?? [];
  return digits
    .map((digit) => {
      const point = digit.codePointAt(0) as number;
      let before = 0;
      while (isDigit(point - before - 1)) before++;
      return before % 10;
    })
    .join("");
}
