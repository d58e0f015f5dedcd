import { Avatar } from "./Avatar";

/** The picture of the queue's computer, which no player can choose. */
export const COMPUTER_AVATAR = "computer";

export function ComputerAvatar() {
  return <Avatar nickname={null} avatar={COMPUTER_AVATAR} />;
}
