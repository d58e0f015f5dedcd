import { ScoringExamples, Strengths } from "../../games/knucklebones/learn/Figures";
import { FIRST_ROLLER_CHANCE } from "../../games/knucklebones/play/computer/figures";
import { TUTORIAL_LINK } from "../../games/knucklebones/play/link";
import words from "../../games/knucklebones/text/en/help";
import type { Meta } from "../../shell/Frame";
import common from "../../text/en/common";
import { formatPercent } from "../../text/format";
import { Article, Points, Section, Terms } from "../../ui/Article";
import { Button } from "../../ui/Button";

export const meta = (): Meta => ({ ...words, card: "knucklebones" });

export default function Help() {
  const { firstRoll, answers } = words;
  const questions = [
    { ...firstRoll, answer: firstRoll.answer(formatPercent(FIRST_ROLLER_CHANCE, 1)) },
    ...Object.values(answers),
  ];
  const keys = [
    ["play", "1–3"],
    ["select", "← ↑ ↓ →"],
    ["enter", words.enterKey],
    ["hint", "H"],
    ["restart", "N"],
  ] as const;
  return (
    <Article eyebrow={common.nav.knucklebones} title={words.heading} lead={words.lead}>
      <div class="actions">
        <Button href={TUTORIAL_LINK}>{words.tutorial}</Button>
        <Button kind="primary" href="/knucklebones">
          {words.play}
        </Button>
      </div>
      <Section title={words.rules}>
        <Points numbered items={words.steps} />
      </Section>
      <Section title={words.scoring}>
        <p>{words.scoringText}</p>
        <ScoringExamples />
      </Section>
      <Section title={words.tips}>
        <Points items={words.tipList} />
      </Section>
      <Section title={words.strength}>
        <p>{words.strengthText}</p>
        <Strengths />
      </Section>
      <Section title={words.questions}>
        {questions.map(({ question, answer }) => (
          <div key={question}>
            <h3>{question}</h3>
            <p class="muted">{answer}</p>
          </div>
        ))}
      </Section>
      <Section title={words.keyboard}>
        <Terms rows={keys.map(([name, key]) => [<kbd key={name}>{key}</kbd>, words.keys[name]])} />
      </Section>
    </Article>
  );
}
