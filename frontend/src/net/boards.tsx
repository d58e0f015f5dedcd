import { useState } from "preact/hooks";
import words from "../text/en/boards";
import { icons } from "../ui/Icon";
import { notify } from "../ui/notices";
import { State } from "../ui/State";
import { useBusy } from "../ui/useBusy";
import type { ApiResult } from "./api";
import { explain, type Problem } from "./problems";
import type { Query } from "./useGet";

/** Most visitors only glance at the top. Those who ask for more get more at a time. */
export const FIRST_PAGE = { limit: 10 };
const LATER_PAGES = 50;

type FetchPage<Page> = (query: {
  limit: number;
  cursor?: string | null;
}) => Promise<ApiResult<Page>>;

/** A list from the top, as far down as the player has asked to see. */
export function usePages<Page extends { next?: string | null }>(
  first: Query<Page>,
  fetchPage: FetchPage<Page>,
) {
  const [fetched, setFetched] = useState<Page[]>([]);
  const [loadingMore, run] = useBusy();

  // Later pages belong to the first page that they followed.
  const pages = first.data && fetched[0] !== first.data ? [first.data] : fetched;
  const cursor = pages.at(-1)?.next;

  async function fetchMore(): Promise<void> {
    const { data, problem } = await fetchPage({ limit: LATER_PAGES, cursor });
    if (problem) notify(explain(problem));
    else setFetched([...pages, data]);
  }

  return {
    ...first,
    pages,
    more: cursor ? () => run(fetchMore) : null,
    loadingMore,
  };
}

/** Whether a board was refused because this is a company's hall, and no account of it is here. */
export function needsAccount(problem: Problem | undefined): boolean {
  return problem?.code === "signed_out" || problem?.code === "account_needed";
}

/** Stands in for such a board. Each page that has one also has a way to sign in. */
export function BoardForAccounts() {
  return <State icon={icons.lock} heading="h3" {...words.accountsOnly} />;
}
