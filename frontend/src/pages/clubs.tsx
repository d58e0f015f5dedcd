import { MyClubs } from "../features/clubs/view/MyClubs";
import type { Meta } from "../shell/page";
import words from "../text/en/clubs";

export const meta = (): Meta => words;

export default MyClubs;
