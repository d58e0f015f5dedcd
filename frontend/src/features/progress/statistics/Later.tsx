import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Section } from "../../../ui/Article";
import { Loading } from "../../../ui/State";

/** A panel far down the page, worked out in a task of its own once the top has been drawn. */
export function Later({ title, children }: { title: string; children: ComponentChildren }) {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true));
    return () => clearTimeout(timer);
  }, []);
  if (due) return children;
  return (
    <Section title={title}>
      <Loading />
    </Section>
  );
}
