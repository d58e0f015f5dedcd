export const IVORY = "#fff6e6";
export const GOLD = "#ffdb85";
export const INK = "#2b1a05";
export const BRASS = ["#f9dd8f", "#e3b24d", "#b9831f"];

export function cssValue(variable: string, element: Element = document.documentElement): string {
  return getComputedStyle(element).getPropertyValue(variable).trim();
}

/** What the style sheets give some variables on an element with these classes. */
export function coloursOf(classes: string, ...variables: string[]): string[] {
  const sample = Object.assign(document.createElement("span"), { className: classes });
  document.body.append(sample);
  const colours = variables.map((variable) => cssValue(variable, sample));
  sample.remove();
  return colours;
}

/** The table in use, from light to dark: one that was earned, or else the house's. */
export function tableColours() {
  return {
    wood: [cssValue("--table-wood") || "#85532b", cssValue("--table-wood-shade") || "#43250f"],
    felt: [cssValue("--table-near") || "#1c6b4f", cssValue("--table-near-shade") || "#0b3426"],
    trim: cssValue("--table-trim") || "#e3b24d",
  };
}
