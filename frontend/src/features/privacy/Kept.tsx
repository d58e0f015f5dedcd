import "./Kept.css";

/** Each kind of record, why it is kept, and for how long. */
export function Kept({ records }: { records: { what: string; why: string; until: string }[] }) {
  return (
    <dl class="kept">
      {records.map(({ what, why, until }) => (
        <div key={what}>
          <dt>{what}</dt>
          <dd class="muted">{why}</dd>
          <dd class="kept-until">{until}</dd>
        </div>
      ))}
    </dl>
  );
}
