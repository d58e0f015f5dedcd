import type english from "../en/not-found";

export default {
  title: "Este dado se cayó de la mesa",
  description: "No hay ninguna página en esta dirección. Revisa el enlace, o elige un juego.",
} satisfies typeof english;
