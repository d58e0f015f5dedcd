import { BonusGuide, ExampleTurn } from "../games/four-throws/learn/Figures";
import words from "../games/four-throws/text/en/rules";
import type { Meta } from "../shell/Frame";
import common from "../text/en/common";
import { Article, Points, Section, Terms } from "../ui/Article";
import { Button } from "../ui/Button";

export const meta = (): Meta => words;

const MODES = [
  ["daily", "/"],
  ["compete", "/compete"],
  ["practice", "/practice"],
  ["friends", "/friends"],
  ["table", "/table"],
] as const;

export default function Rules() {
  return (
    <Article eyebrow={common.nav.fourThrows} title={words.heading} lead={words.lead}>
      <div class="actions">
        <Button href="/practice">{common.nav.practice}</Button>
        <Button kind="primary" href="/">
          {words.play}
        </Button>
      </div>
      <Section title={words.turn}>
        <Points numbered items={words.steps} />
        <ExampleTurn />
      </Section>
      <Section title={words.scoring}>
        <p>{words.scoringText}</p>
        <BonusGuide />
      </Section>
      <Section title={words.tips}>
        <Points items={words.tipList} />
      </Section>
      <Section title={words.ways}>
        <Terms
          rows={MODES.map(([mode, href]) => [
            <a key={mode} href={href}>
              {common.nav[mode]}
            </a>,
            words.modes[mode],
          ])}
        />
      </Section>
      <Section title={words.keyboard}>
        <Terms
          rows={[
            [<kbd key="hold">1–4</kbd>, words.keys.hold],
            [<kbd key="roll">R</kbd>, words.keys.roll],
            [<kbd key="bank">B</kbd>, words.keys.bank],
            [<kbd key="next">N</kbd>, words.keys.next],
          ]}
        />
      </Section>
    </Article>
  );
}
