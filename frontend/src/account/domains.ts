import { api } from "../net/api";
import { explain, type Problem } from "../net/problems";
import words from "../text/en/sign-in";
import { formatter } from "../text/format";

/** "@a.example or @b.example", for a hall that is limited to those domains. */
export function listDomains(domains: readonly string[]): string {
  const list = formatter(Intl.ListFormat, { type: "disjunction" } as const);
  return list.format(domains.map((domain) => `@${domain}`));
}

/** Like `explain`, but it tells an outsider which addresses may sign in. */
export async function explainSignIn(problem: Problem): Promise<string> {
  if (problem.code !== "domain_forbidden") return explain(problem);
  const domains = (await api("GET /site")).data?.email_domains;
  return domains?.length ? words.onlyDomains(listDomains(domains)) : explain(problem);
}
