import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** Dark on light in both themes, with the four-module margin that scanners expect. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: 4 }), [text]);
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} rx={2} fill="#fffdf5" />
      <path d={modules.join("")} fill="#1d120b" shape-rendering="crispEdges" />
    </svg>
  );
}
