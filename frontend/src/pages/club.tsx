import { readClubFragment } from "../features/clubs/club";
import { ClubPage } from "../features/clubs/view/ClubPage";
import type { Meta } from "../shell/Frame";
import words from "../text/en/club";
import { useHash } from "../ui/useHash";

export const meta = (): Meta => ({ ...words, unlisted: true });

export default function Club() {
  const hash = useHash();
  return <ClubPage key={hash} {...readClubFragment(hash)} />;
}
