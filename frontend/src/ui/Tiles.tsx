import "./Tiles.css";

/** A few headline figures, side by side. */
export function Tiles({ figures }: { figures: readonly [name: string, value: string][] }) {
  return (
    <dl class="tiles">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd class="count">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
