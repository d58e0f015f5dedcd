import type english from "../en/computer";

export default {
  name: "La máquina",
  mention: "la máquina",
} satisfies typeof english;
