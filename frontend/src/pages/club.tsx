import { readClubFragment } from "../features/clubs/paths";
import { ClubPage } from "../features/clubs/view/ClubPage";
import type { Meta } from "../shell/page";
import words from "../text/en/club";
import { useHash } from "../ui/useHash";

export const meta = (): Meta => ({
  title: words.title,
  description: words.description,
  unlisted: true,
});

export default function Club() {
  const hash = useHash();
  return <ClubPage key={hash} {...readClubFragment(hash)} />;
}
