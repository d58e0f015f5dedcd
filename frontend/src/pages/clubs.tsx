import { MyClubs } from "../features/clubs/view/MyClubs";
import type { Meta } from "../shell/Frame";
import words from "../text/en/clubs";

export const meta = (): Meta => words;

export default MyClubs;
