import type english from "../en/computer";

export default {
  name: "L’ordinateur",
  mention: "l’ordinateur",
} satisfies typeof english;
